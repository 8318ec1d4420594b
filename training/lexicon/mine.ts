// Prints Hangul stems of the corpus that the lexicon lacks, each with the English that it may spell, for review.
// With --left-out it reads the sites that are otherwise left out instead.
import { englishKey } from '../../src/base/english-key.ts';
import { readAssetBytes } from '../../src/host.ts';
import { loadLexicon, tableFile } from '../../src/runtime/embedded.ts';
import { tailKind } from '../../src/terms/hangul/tail.ts';
import { soundSearch } from '../../src/terms/lexicon/sound-matcher.ts';
import { spellingModel } from '../../src/terms/lexicon/spelling-model.ts';
import { corpusSites } from '../corpus.ts';
import { countMatches, isLeftOut, postTexts } from './corpus-words.ts';

const COST_PER_SYLLABLE = 3;
/** In nats. A gloss is the author's own word on what a loanword stands for. */
const GLOSS_BONUS = 4;

const wantsLeftOut = process.argv.includes('--left-out');
const texts = corpusSites()
  .filter((site) => isLeftOut(site) === wantsLeftOut)
  .flatMap(postTexts);

const uses = new Map<string, number>();
for (const [token, count] of countMatches(texts, /[가-힣]+/g)) {
  for (let end = 1; end <= token.length; end++) {
    const stem = token.slice(0, end);
    if (tailKind(token.slice(end))) uses.set(stem, (uses.get(stem) ?? 0) + count);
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

const lexicon = loadLexicon();
const search = soundSearch(
  spellingModel(() => readAssetBytes(tableFile('sounds'))),
  english.keys(),
);
for (const [stem, count] of [...uses].sort((a, b) => b[1] - a[1])) {
  if (lexicon.lookup(stem) || !lexicon.mayBeLoanword(stem)) continue;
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
