/** Nothing but syllables and small letters. */
function isKey(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code < 0xac00 ? code < 0x61 || code > 0x7a : code > 0xd7a3) return false;
  }
  return true;
}

/** One key for a form in any letter case and spacing: `Call Stack` and `callstack`, `Next.js` and `nextjs`, 콜 스택 and 콜스택. */
export function englishKey(english: string): string {
  if (isKey(english)) return english;
  const space = english.indexOf(' ');
  const solid = space < 0 ? '' : english.slice(0, space) + english.slice(space + 1);
  if (space >= 0 && isKey(solid)) return solid;
  return english.toLowerCase().replace(/[ -]|(?<=[a-z])\./g, '');
}
