/** One key for `Call Stack`, `call-stack` and `callstack`. */
export function englishKey(english: string): string {
  return english.toLowerCase().replace(/[ -]/g, '');
}
