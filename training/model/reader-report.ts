import { loadWordings } from '../../src/evaluate/datasets.ts';
import { parseArgs } from 'node:util';
import type { GuideFile, GuideQuery } from '../../src/style/guides/types.ts';
import { contrastPairs, singleGuides, SPLITS, type Wording } from '../../src/evaluate/wordings.ts';
import type { Stance } from '../../src/decide/model/types.ts';
import { retrieved } from './reader-examples.ts';
import { verdictOf } from './reader-verdict.ts';
import { trainReader } from './reader.ts';

const { values, positionals } = parseArgs({
  options: { mistakes: { type: 'boolean' } },
  allowPositionals: true,
});
const dataset = loadWordings();
const weights = trainReader();
const verdict = (guide: GuideFile, word: GuideQuery): Stance =>
  verdictOf(weights, retrieved(guide, word), word);

/** A wording is right only when it is right with every word that it was tried with. */
function report(title: string, trials: readonly { wording: Wording; got: string; wanted: string }[]): void {
  const total = new Set(trials.map(({ wording }) => wording)).size;
  const wrong = new Map(
    trials.filter(({ got, wanted }) => got !== wanted).map(({ wording, got }) => [wording, got]),
  );
  console.log(`${title}: ${total - wrong.size} of ${total} wordings right`);
  if (values.mistakes)
    for (const [{ place, template }, got] of wrong) console.log(`  ${place} [${got}] ${template}`);
}

for (const split of SPLITS.filter((name) => positionals.length === 0 || positionals.includes(name))) {
  const pairs = [...contrastPairs(dataset, split)].map(({ wording, word, forEnglish, forHangul }) => ({
    wording,
    got: `${verdict(forEnglish, word)} ${verdict(forHangul, word)}`,
    wanted: 'english hangul',
  }));
  const singles = [...singleGuides(dataset, split)].map(({ wording, word, guide, stance }) => ({
    wording,
    got: verdict(guide, word),
    wanted: stance,
  }));
  report(`${split}, pairs`, pairs);
  report(
    `${split}, one-sided`,
    singles.filter(({ wanted }) => wanted !== 'silent'),
  );
  report(
    `${split}, silent`,
    singles.filter(({ wanted }) => wanted === 'silent'),
  );
}
