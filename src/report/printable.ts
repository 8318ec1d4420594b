// Controls move the cursor, and bidirectional marks reorder what is shown.
const UNSAFE = /[\p{Cc}\u061C\u200E\u200F\u2028-\u202E\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** A user's text, safe to show within one line of a terminal. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => ('\t\n\r'.includes(character) ? ' ' : escaped(character)));
}

/** The same for text whose line breaks and tabs belong to it. Within JSON, the escapes read back as the original. */
export function printableLines(text: string): string {
  return text.replace(UNSAFE, (character, index: number) =>
    '\t\n'.includes(character) || text.startsWith('\r\n', index) ? character : escaped(character),
  );
}
