/** Enough for the lines of a long guide; an editor's server must not grow for ever. */
const MAX_ENTRIES = 5000;

/** Remembers a pure function of a text, since each heading and header is read again for every word. */
export function memoised<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const found = known.get(text);
    if (found !== undefined) return found;
    if (known.size >= MAX_ENTRIES) known.clear();
    const value = compute(text);
    known.set(text, value);
    return value;
  };
}
