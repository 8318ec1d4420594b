/** One key for a form in any letter case and spacing: `Call Stack` and `callstack`, `Next.js` and `nextjs`, 콜 스택 and 콜스택. */
export function englishKey(english: string): string {
  if (!/[^가-힣a-z]/.test(english)) return english;
  return english.toLowerCase().replace(/[ -]|(?<=[a-z])\./g, '');
}
