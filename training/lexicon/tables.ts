import { englishKey } from '../../src/base/english-key.ts';
import { HOMOGRAPH_MARK, NAME_MARK } from '../../src/terms/lexicon/lexicon.ts';
import type { Loanword } from '../../src/terms/lexicon/types.ts';
import { preferredFirst } from './preference.ts';

function table(rows: Iterable<readonly string[]>): string {
  return [...new Set([...rows].map((row) => `${row.join('\t')}\n`))].sort().join('');
}

export function loanwordTable(entries: readonly Loanword[]): string {
  return table(
    entries.flatMap(({ hangul, english, isName, isHomograph }) => {
      const marks = (isName ? NAME_MARK : '') + (isHomograph ? HOMOGRAPH_MARK : '');
      const row = [hangul, marks, ...english];
      const space = hangul.indexOf(' ');
      return space < 0 ? [row] : [row, [hangul.slice(0, space + 1), '']];
    }),
  );
}

export function spellingTable(entries: readonly Loanword[]): string {
  const spellings = new Map<string, Set<Loanword>>();
  for (const entry of entries) {
    for (const key of entry.english.map(englishKey))
      spellings.set(key, (spellings.get(key) ?? new Set<Loanword>()).add(entry));
  }
  const sort = preferredFirst();
  return table([...spellings].map(([key, all]) => [key, ...sort(key, [...all]).map(({ hangul }) => hangul)]));
}
