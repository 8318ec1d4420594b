// Lists the nouns that technical writers use with 하다, as verbs (반환하다) or as adjectives (단순하다).
// A dictionary would not do: it has 전역하다, "to leave the army".
import { writeFileSync } from 'node:fs';
import { countMatches, miningSites, postTexts } from './corpus-words.ts';

const FILE = 'src/terms/hangul/predicates.json';
/** A noun is known by its last two syllables, so that 재사용 goes with 사용. */
const AS_VERB = /[가-힣]{2}(?=한다|하는|해야|하려|되[는어었고면지]|된|됩|시[키킨킵켜])/g;
const AS_ADJECTIVE = /[가-힣]{2}(?=하다(?![가-힣])|하게|한(?![가-힣])|합니다)/g;
const ANY_USE = /(?=([가-힣]{2}))/g;
const LEAST_SHARE = 0.01;
/** One site is enough for a word that is seldom anything else. */
const LEAST_SHARE_ON_ONE_SITE = 0.25;

const sites = miningSites().map(postTexts);
const uses = new Map<string, number>();
for (const text of sites.flat())
  for (const [, pair = ''] of text.matchAll(ANY_USE)) uses.set(pair, (uses.get(pair) ?? 0) + 1);

function countsOf(pattern: RegExp): Map<string, number> {
  const bySite = new Map<string, number[]>();
  for (const texts of sites)
    for (const [noun, count] of countMatches(texts, pattern))
      bySite.set(noun, [...(bySite.get(noun) ?? []), count]);
  const result = new Map<string, number>();
  for (const [noun, counts] of bySite) {
    const total = counts.reduce((sum, count) => sum + count);
    const least = counts.length > 1 ? LEAST_SHARE : LEAST_SHARE_ON_ONE_SITE;
    if (total > 1 && total >= least * (uses.get(noun) ?? 0)) result.set(noun, total);
  }
  return result;
}

const verbs = countsOf(AS_VERB);
// A verb takes an adjective's endings too, and careless writers give an adjective a verb's.
const adjectives = [...countsOf(AS_ADJECTIVE)].filter(([noun, count]) => count > 10 * (verbs.get(noun) ?? 0));
const lists = {
  verbs: [...verbs.keys()].sort().join(' '),
  adjectives: adjectives
    .map(([noun]) => noun)
    .sort()
    .join(' '),
};
writeFileSync(FILE, `${JSON.stringify(lists, undefined, 2)}\n`);
console.log(`${FILE}: ${verbs.size} verbs, ${adjectives.length} adjectives`);
