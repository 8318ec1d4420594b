// Counts how widely the corpus uses each spelling that has a rival, so that the commonest can come first.
import { writeFileSync } from 'node:fs';
import { englishKey } from '../../src/base/english-key.ts';
import { assetPath } from '../../src/host.ts';
import { stemsOf } from '../../src/terms/word.ts';
import { countMatches, miningSites, postTexts } from './corpus-words.ts';
import { USES_FILE } from './preference.ts';
import { sourceEntries } from './sources.ts';

const entries = sourceEntries();
const listed = new Set(entries.map(({ hangul }) => hangul));
const spellings = new Map<string, string[]>();
for (const { hangul, english } of entries) {
  const key = englishKey(english[0]);
  spellings.set(key, [...(spellings.get(key) ?? []), hangul]);
}
const rivals = [...spellings.values()].filter((all) => all.length > 1).flat();

function usesIn(texts: readonly string[]): Map<string, number> {
  const phrases = rivals.filter((hangul) => hangul.includes(' ')).sort((a, b) => b.length - a.length);
  const uses = countMatches(texts, new RegExp(`(?<![가-힣])(?:${phrases.join('|')})`, 'g'));
  for (const [token, count] of countMatches(texts, /[가-힣]+/g)) {
    const stem = stemsOf(token).find((each) => listed.has(each));
    if (stem) uses.set(stem, (uses.get(stem) ?? 0) + count);
  }
  return uses;
}

const sites = miningSites().map((site) => usesIn(postTexts(site)));
const rows = rivals.sort().flatMap((hangul) => {
  const counts = sites.flatMap((uses) => uses.get(hangul) ?? []);
  return counts.length > 0 ? `${hangul}\t${counts.length}\t${counts.reduce((a, b) => a + b)}\n` : [];
});
writeFileSync(assetPath(`lexicon/${USES_FILE}`), `# hangul\tsites\tuses\n${rows.join('')}`);
