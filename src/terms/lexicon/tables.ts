// Compiled tables are searched as the bytes that they are stored as. Nothing is parsed to open one.

/** A multiplicative hash that mixes after each code unit, since Hangul syllables differ in few bits. */
export function wordHash(word: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < word.length; index++) {
    hash = Math.imul(hash ^ word.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >>> 0;
}

/** A set stored as the sorted hashes of its words needs no parsing. It takes about 1 stranger in 10,000 for a member. */
export function hasWord(hashes: Uint32Array, word: string): boolean {
  const hash = wordHash(word);
  // Hashes are spread evenly, so a hash tells where to look. Two corrections come within a few places of it.
  const step = hashes.length / 2 ** 32;
  let at = Math.floor(hash * step);
  for (let round = 0; round < 2; round++)
    at = Math.max(0, Math.min(hashes.length - 1, at + Math.floor((hash - (hashes[at] ?? 0)) * step)));
  while (at > 0 && (hashes[at] ?? 0) > hash) at--;
  while (at < hashes.length - 1 && (hashes[at] ?? 0) < hash) at++;
  return hashes[at] === hash;
}

const [TAB, NEWLINE] = [0x09, 0x0a];
/** A slot has a row's offset plus one in these low bits, and the rest of its key's hash above them. */
export const OFFSET_BITS = 21;

/**
 * Finds rows by their first column, and parses a row when it is first asked for. A table is the number of its slots,
 * the slots of an open-addressed index, and then its tab-separated rows in UTF-16. It is read when first needed.
 */
export function rowFinder<Row>(
  read: () => ArrayBuffer,
  parse: (rest: string, key: string) => Row,
): (key: string) => Row | undefined {
  let slots: Uint32Array | undefined;
  let text = new Uint16Array();
  const rows = new Map<number, Row>();

  function isKeyAt(start: number, key: string): boolean {
    for (let index = 0; index < key.length; index++)
      if (text[start + index] !== key.charCodeAt(index)) return false;
    return text[start + key.length] === TAB;
  }

  function rowAt(start: number, key: string): Row {
    const units = text.subarray(start, text.indexOf(NEWLINE, start));
    // A key that was cut from a post would keep the whole post alive.
    const line = String.fromCharCode.apply(undefined, units as unknown as number[]);
    return parse(line.slice(key.length + 1), line.slice(0, key.length));
  }

  return (key) => {
    if (!slots) {
      const bytes = read();
      slots = new Uint32Array(bytes, 4, new Uint32Array(bytes, 0, 1)[0]);
      text = new Uint16Array(bytes, 4 + slots.byteLength);
    }
    const hash = wordHash(key);
    const mask = slots.length - 1;
    for (let at = hash & mask; slots[at] !== 0; at = (at + 1) & mask) {
      const slot = slots[at] as number;
      const start = (slot & ((1 << OFFSET_BITS) - 1)) - 1;
      if ((slot ^ hash) >>> OFFSET_BITS !== 0 || !isKeyAt(start, key)) continue;
      let row = rows.get(at);
      if (row === undefined) rows.set(at, (row = rowAt(start, key)));
      return row;
    }
    return undefined;
  };
}
