import { readerWith } from '../../src/project/reading.ts';
import { FIVE_POSTS } from '../../src/evaluate/labelled-words.ts';
import { coverageAt5, logLoss } from '../../src/evaluate/metrics.ts';
import { isUnseen } from '../../src/evaluate/outcomes.ts';
import { FEATURES } from '../../src/decide/model/features.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { table } from '../../src/report/layout.ts';
import { corpusSites } from '../corpus.ts';
import { crossValidate } from './cross-validate.ts';
import type { TrialFeature } from './fit.ts';
import { trainingSite } from './training-set.ts';

const ENGLISH_IN_SENTENCE: TrialFeature = {
  group: 'sentence',
  name: 'english in the sentence',
  direction: 0,
  of({ sentence }) {
    const [english = 0, korean = 0] = [/[A-Za-z]+/g, /[가-힣]+/g].map(
      (word) => sentence.match(word)?.length ?? 0,
    );
    return (4 * english) / (english + korean + 1);
  },
};

const without = (...groups: string[]): TrialFeature[] =>
  FEATURES.filter(({ group }) => !groups.includes(group));

const VARIANTS: Record<string, readonly TrialFeature[]> = {
  'shipped (without the sentence)': FEATURES,
  'with the sentence': [...FEATURES, ENGLISH_IN_SENTENCE],
  'without habit': without('habit', 'related', 'site'),
  'without relatives, phrases and code': without('related'),
  "without the site's lean": without('site'),
  'without other sites': without('prior'),
  "without the word's shape": without('shape'),
};

const reader = readerWith(parseFast);
const sites = corpusSites()
  .filter((site) => site.isTraining)
  .map((site) => trainingSite(site, reader));

const rows = Object.entries(VARIANTS).map(([name, features]) => {
  const predictions = crossValidate(sites, features).words;
  const grown = predictions.filter(({ size }) => size === 'all');
  const parts = [
    grown,
    grown.filter(({ word }) => isUnseen(word)),
    predictions.filter(({ size }) => size === FIVE_POSTS),
  ];
  return [name, ...parts.map((part) => `${logLoss(part).toFixed(3)} / ${coverageAt5(part).toFixed(2)}`)];
});
console.log(table([['log loss / coverage at 5%', 'all words', 'unseen words', 'five posts'], ...rows]));
