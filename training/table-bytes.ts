import { OFFSET_BITS, wordHash } from '../src/terms/lexicon/tables.ts';

/** Lines of tab-separated cells, as `rowFinder` reads them. */
export function packTable(text: string): Uint8Array<ArrayBuffer> {
  if (text.length >= 1 << OFFSET_BITS) throw new RangeError('The table is too long for its index.');
  const lines = text.match(/.*\n/g) ?? [];
  const slots = new Uint32Array(1 << (32 - Math.clz32(1.5 * lines.length + 1)));
  let start = 0;
  for (const line of lines) {
    const hash = wordHash(line.slice(0, line.indexOf('\t')));
    let at = hash & (slots.length - 1);
    while (slots[at] !== 0) at = (at + 1) & (slots.length - 1);
    slots[at] = ((hash >>> OFFSET_BITS) << OFFSET_BITS) | (start + 1);
    start += line.length;
  }
  const index = Uint32Array.from([slots.length, ...slots]);
  return new Uint8Array(Buffer.concat([Buffer.from(index.buffer), Buffer.from(text, 'utf16le')]));
}

export function unpackTable(bytes: ArrayBuffer): string {
  const table = Buffer.from(bytes);
  return table.toString('utf16le', 4 + 4 * table.readUInt32LE());
}
