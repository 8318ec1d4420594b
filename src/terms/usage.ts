import { fnv1a } from '../base/hash.ts';

/** English is counted apart, under a mark, where it does not show how the site writes the word in a sentence. */
export const MARKS = {
  plain: '',
  /** Capitalised at the start of a sentence. */
  start: '^',
  /** Inside a longer English phrase, or far from any Korean. */
  phrase: '~',
  /** In code, a command or a label on a screen. */
  code: '`',
} as const;
export type Mark = keyof typeof MARKS;

export const ALL_MARKS = Object.keys(MARKS) as readonly Mark[];
export const IN_SENTENCES: readonly Mark[] = ['plain', 'start'];

/** How often one post writes each exact form. */
export interface Usage {
  /** A form's id is its place here. */
  readonly forms: readonly string[];
  /** For each form in turn, its uses under each of `ALL_MARKS`. */
  readonly uses: Int32Array;
}

export const NO_USAGE: Usage = { forms: [], uses: new Int32Array() };

const SIGNS = Object.values(MARKS);

export function usesOf({ uses }: Usage, form: number, mark: Mark): number {
  return uses[form * SIGNS.length + ALL_MARKS.indexOf(mark)] ?? 0;
}

/** An entry is a form after the sign of its mark, as the habit stores it. */
export function unmarked(entry: string): { mark: Mark; text: string } {
  const mark = ALL_MARKS[SIGNS.indexOf(entry.charAt(0) as (typeof SIGNS)[number])] ?? 'plain';
  return { mark, text: mark === 'plain' ? entry : entry.slice(1) };
}

export function forEachEntry({ forms, uses }: Usage, visit: (entry: string, uses: number) => void): void {
  for (let at = 0; at < uses.length; at++) {
    const count = uses[at] ?? 0;
    if (count > 0) visit(`${SIGNS[at % SIGNS.length]}${forms[Math.floor(at / SIGNS.length)]}`, count);
  }
}

/** The same whatever the order of the post's words. */
export function digestOf(usage: Usage): number {
  let digest = 0;
  forEachEntry(usage, (entry, uses) => (digest = (digest + Math.imul(fnv1a(entry), uses)) >>> 0));
  return digest;
}

/** Numbers forms as they come, and counts their uses. */
export class Tally {
  readonly forms: string[] = [];
  readonly #ids = new Map<string, number>();
  readonly #uses: number[] = [];

  idOf(text: string): number {
    let id = this.#ids.get(text);
    if (id === undefined) {
      this.#ids.set(text, (id = this.forms.push(text) - 1));
      this.#uses.push(0, 0, 0, 0);
    }
    return id;
  }

  count(form: number, mark: Mark, uses: number = 1): void {
    (this.#uses[form * SIGNS.length + ALL_MARKS.indexOf(mark)] as number) += uses;
  }

  get usage(): Usage {
    return { forms: this.forms, uses: new Int32Array(this.#uses) };
  }
}
