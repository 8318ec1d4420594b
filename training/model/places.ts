import { fnv1a } from '../../src/base/hash.ts';

/** A place in a fixed shuffle, so that a sample stays the same when others join it. */
export function lotOf(text: string): number {
  return (Math.imul(fnv1a(text), 0x9e3779b1) >>> 0) / 2 ** 32;
}

export function formatTable<Row>(
  facts: object,
  columns: readonly (keyof Row & string)[],
  rows: Iterable<Row>,
): string {
  const stated = Object.entries(facts)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `# ${name} ${typeof value === 'string' ? value : JSON.stringify(value)}`);
  const lines = Array.from(rows, (row) => columns.map((column) => row[column]).join('\t'));
  return `${[...stated, columns.join('\t'), ...lines.sort()].join('\n')}\n`;
}
