import { byKind, KINDS, type Usage } from './usage.ts';

/** `훅:3,로더|hook:2|…`: one section for each kind, and a count of 1 left out. */
export function packUsage(usage: Usage): string {
  return KINDS.map((kind) =>
    Array.from(usage[kind], ([term, uses]) => (uses === 1 ? term : `${term}:${uses}`)).join(','),
  ).join('|');
}

export function unpackUsage(packed: string): Usage {
  const sections = packed.split('|');
  return byKind((_, index) => {
    const counts = new Map<string, number>();
    for (const entry of sections[index]?.split(',') ?? []) {
      const colon = entry.indexOf(':');
      if (colon >= 0) counts.set(entry.slice(0, colon), Number(entry.slice(colon + 1)));
      else if (entry !== '') counts.set(entry, 1);
    }
    return counts;
  });
}
