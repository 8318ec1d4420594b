export type Language = 'en' | 'ko';

/** Anything said to a user, in both languages. The edge picks one. */
export type Message = Readonly<Record<Language, string>>;

/** The gate could not do its job, for a cause that the user can mend. */
export class GateError extends Error {
  readonly text: Message;

  constructor(text: Message, options?: ErrorOptions) {
    super(text.en, options);
    this.name = 'GateError';
    this.text = text;
  }
}

/** Puts a file, or `file:line`, before a message. */
export function at(place: string, message: Message): Message {
  return { en: `${place}: ${message.en}`, ko: `${place}: ${message.ko}` };
}

export function oneOf(options: Iterable<string>): Message {
  const list = [...options].join(', ');
  return { en: `one of ${list}`, ko: list };
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A user's text for a message, cut between characters. */
export function shortened(text: string, longest: number): string {
  // A character takes two units at most, and the text may be long.
  const characters = [...text.slice(0, 2 * (longest + 1))];
  return characters.length > longest ? `${characters.slice(0, longest).join('')}…` : text;
}
