import { writeFileSync } from 'node:fs';
import { HELD_OUT } from '../../src/house/datasets.ts';
import { readerWith } from '../../src/house/reading.ts';
import { formatDataset } from '../../src/measure/dataset.ts';
import { FIVE_POSTS, labelledWords } from '../../src/measure/labelled-words.ts';
import { splitPosts } from '../../src/measure/split.ts';
import type { LabelledWord } from '../../src/measure/types.ts';
import { encodeExcerpt } from '../../src/model/excerpt-features.ts';
import { FEATURES } from '../../src/model/features.ts';
import { parseFast } from '../../src/prose/parse-fast.ts';
import { MODEL_FILE, PRIORS_FILE } from '../../src/runtime/embedded.ts';
import { crossValidate } from './cross-validate.ts';
import { exportModel } from './export.ts';
import { examplesOf, fitHabitNetwork } from './fit.ts';
import { fitGuidePulls } from './guide-pulls.ts';
import { benchOf, koreanPosts } from '../../src/house/corpus.ts';
import { corpusHouses } from '../corpus/houses.ts';
import { priorsTable } from './priors.ts';
import { formatPublished, type PostAtRisk, postsAtRisk, PUBLISHED } from './published.ts';
import { trainReader } from './reader.ts';
import { limitsFrom } from './limits.ts';
import { measureThreshold } from './threshold.ts';
import { trainingHouse } from './training-set.ts';

const reader = readerWith(parseFast);
const corpus = corpusHouses();
const done = (step: string): void => console.log(`${Math.round(process.uptime())} s: ${step}`);

const houses = corpus.filter((house) => house.isTraining).map((house) => trainingHouse(house, reader));
done(`labelled ${houses.length} training houses`);

const examples = examplesOf(houses, FEATURES);
writeFileSync(
  MODEL_FILE,
  exportModel(fitHabitNetwork(examples, FEATURES), fitGuidePulls(examples), trainReader()),
);
writeFileSync(PRIORS_FILE, priorsTable(houses));
const limits = limitsFrom(crossValidate(houses, FEATURES));
done(`wrote ${MODEL_FILE} and ${PRIORS_FILE}`);

const full: LabelledWord[] = [];
const fivePosts: LabelledWord[] = [];
const published: PostAtRisk[] = [];
for (const house of corpus.filter((each) => !each.isTraining)) {
  const bench = benchOf(house, reader);
  const posts = koreanPosts(house, reader);
  const split = splitPosts(posts);
  published.push(...postsAtRisk(house.name, bench, posts));
  full.push(...labelledWords(house.name, bench, split));
  fivePosts.push(
    ...labelledWords(house.name, bench, { ...split, habitPosts: split.habitPosts.slice(0, FIVE_POSTS) }),
  );
}
writeFileSync(HELD_OUT['held-out'], formatDataset(full, encodeExcerpt));
writeFileSync(HELD_OUT['five-posts'], formatDataset(fivePosts, encodeExcerpt));
writeFileSync(PUBLISHED, formatPublished(published));

writeFileSync('model/threshold.json', `${JSON.stringify(await measureThreshold(limits), undefined, 2)}\n`);
done('certified the model on the held-out houses');
