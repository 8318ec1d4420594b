// Prints Hangul stems of the corpus that the lexicon lacks, each with the English that it may spell, for review.
// With --left-out it reads the houses that are kept for measuring instead.
import { englishKey } from '../../src/base/english-key.ts';
import { readAsset } from '../../src/assets.ts';
import { soundSearch } from '../../src/lexicon/sound-matcher.ts';
import { spellingModel } from '../../src/lexicon/spelling-model.ts';
import { corpusHouses } from '../corpus/houses.ts';
import { countMatches, isLeftOut, postTexts } from './corpus-words.ts';
import { sourceEntries } from './sources.ts';

const TAIL =
  /^(?:들|적|화|별|용)?(?:|[이가은는을를의에와과로도만나란라]|(?:으로|로[서써는도의부]|에[서는도게만]|[와과][는의]|처럼|보다|마다|부터|까지|라[고는면]|이[다고며나란라므기지었]|입니|[인일]$|였|[하한할함합해했되된될됨됩됐돼]|시[키킬켜킨]).*)$/;
const COST_PER_SYLLABLE = 3;
/** In nats. A gloss is the author's own word on what a loanword stands for. */
const GLOSS_BONUS = 4;

const wantsLeftOut = process.argv.includes('--left-out');
const texts = corpusHouses()
  .filter((house) => isLeftOut(house) === wantsLeftOut)
  .flatMap(postTexts);

const uses = new Map<string, number>();
for (const [token, count] of countMatches(texts, /[가-힣]+/g)) {
  for (let end = 1; end <= token.length; end++) {
    const stem = token.slice(0, end);
    if (TAIL.test(token.slice(end))) uses.set(stem, (uses.get(stem) ?? 0) + count);
  }
}

const english = new Map<string, number>();
for (const [word, count] of countMatches(texts, /[A-Z]?[a-z]{2,}/g))
  english.set(englishKey(word), (english.get(englishKey(word)) ?? 0) + count);
const glosses = new Set(
  [...countMatches(texts, /(?<![가-힣])[가-힣]+ ?(?:\(|<sup>)[A-Za-z]+(?=[)<])/g).keys()].map((gloss) =>
    gloss.replace(/ ?(?:\(|<sup>)/, '').toLowerCase(),
  ),
);

const known = new Set(sourceEntries().map(({ hangul }) => hangul));
const search = soundSearch(
  spellingModel(() => readAsset('model/lexicon-sounds.tsv')),
  english.keys(),
);
for (const [stem, count] of [...uses].sort((a, b) => b[1] - a[1])) {
  if (known.has(stem)) continue;
  const readings = search(stem, COST_PER_SYLLABLE * (stem.length + 1))
    .map(({ english: word, score }) => ({
      word,
      score,
      rank: score + Math.log(english.get(word) ?? 1) + (glosses.has(stem + word) ? GLOSS_BONUS : 0),
    }))
    .sort((a, b) => b.rank - a.rank);
  const [best] = readings;
  if (best) console.log([stem, best.word, count, (-best.score).toFixed(1)].join('\t'));
}
