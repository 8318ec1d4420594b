import { hashOf } from './word-set.ts';

const TAB = 0x09;

/**
 * An open-addressed table with two numbers for each row: its key's hash, and its offset plus one. Unlike a
 * `Map`, it needs no string for a row, and most strangers are turned away after one read.
 */
function indexRows(text: string): Int32Array {
  const starts: number[] = [];
  for (let start = 0; start < text.length; start = text.indexOf('\n', start) + 1 || text.length)
    starts.push(start);
  const table = new Int32Array(1 << (34 - Math.clz32(starts.length)));
  const mask = table.length - 2;
  for (const start of starts) {
    const tab = text.indexOf('\t', start);
    const hash = hashOf(text, start, tab);
    let slot = hash & mask;
    while (table[slot + 1] !== 0) slot = (slot + 2) & mask;
    table[slot] = hash;
    table[slot + 1] = start + 1;
  }
  return table;
}

/** Finds compiled rows by their first column. The table is read when a row is first asked for, and a row parsed then. */
export function rowFinder<Row>(
  read: () => string,
  parse: (rest: string, key: string) => Row,
): (key: string) => Row | undefined {
  let text = '';
  let table: Int32Array | undefined;
  const rows = new Map<number, Row>();
  return (key) => {
    table ??= indexRows((text = read()));
    const hash = hashOf(key, 0, key.length);
    const mask = table.length - 2;
    for (let slot = hash & mask; table[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (table[slot] !== hash) continue;
      const start = (table[slot + 1] ?? 0) - 1;
      const tab = start + key.length;
      if (text.charCodeAt(tab) !== TAB || !text.startsWith(key, start)) continue;
      let row = rows.get(slot);
      if (row === undefined)
        rows.set(slot, (row = parse(text.slice(tab + 1, text.indexOf('\n', tab)), text.slice(start, tab))));
      return row;
    }
    return undefined;
  };
}
