import { writeFileSync } from 'node:fs';
import { HELD_OUT } from '../../src/evaluate/datasets.ts';
import { readerWith } from '../../src/project/reading.ts';
import { formatDataset } from '../../src/evaluate/dataset.ts';
import { FIVE_POSTS, labelledWords } from '../../src/evaluate/labelled-words.ts';
import { splitPosts } from '../../src/evaluate/split.ts';
import type { LabelledWord } from '../../src/evaluate/types.ts';
import { encodeExcerpt } from '../../src/decide/model/excerpt-features.ts';
import { FEATURES } from '../../src/decide/model/features.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { MODEL_FILE, PRIORS_FILE } from '../../src/decide/embedded.ts';
import { crossValidate } from './cross-validate.ts';
import { exportModel } from './export.ts';
import { examplesOf, fitHabitNetwork } from './fit.ts';
import { fitGuidePulls } from './guide-pulls.ts';
import { benchOf, koreanPosts } from '../../src/evaluate/corpus.ts';
import { corpusSites } from '../corpus.ts';
import { priorsTable } from './priors.ts';
import { formatPublished, type PostAtRisk, postsAtRisk, PUBLISHED } from './published.ts';
import { trainReader } from './reader.ts';
import { limitsFrom } from './limits.ts';
import { measureThreshold } from './threshold.ts';
import { trainingSite } from './training-set.ts';

const reader = readerWith(parseFast);
const corpus = corpusSites();
const done = (step: string): void => console.log(`${Math.round(process.uptime())} s: ${step}`);

const sites = corpus.filter((site) => site.isTraining).map((site) => trainingSite(site, reader));
done(`labelled ${sites.length} training sites`);

const examples = examplesOf(sites, FEATURES);
writeFileSync(
  MODEL_FILE,
  exportModel(fitHabitNetwork(examples, FEATURES), fitGuidePulls(examples), trainReader()),
);
writeFileSync(PRIORS_FILE, priorsTable(sites));
const limits = limitsFrom(crossValidate(sites, FEATURES));
done(`wrote ${MODEL_FILE} and ${PRIORS_FILE}`);

const full: LabelledWord[] = [];
const fivePosts: LabelledWord[] = [];
const published: PostAtRisk[] = [];
for (const site of corpus.filter((each) => !each.isTraining)) {
  const bench = benchOf(site, reader);
  const posts = koreanPosts(site, reader);
  const split = splitPosts(posts);
  published.push(...postsAtRisk(site.name, bench, posts));
  full.push(...labelledWords(site.name, bench, split));
  fivePosts.push(
    ...labelledWords(site.name, bench, { ...split, habitPosts: split.habitPosts.slice(0, FIVE_POSTS) }),
  );
}
writeFileSync(HELD_OUT['held-out'], formatDataset(full, encodeExcerpt));
writeFileSync(HELD_OUT['five-posts'], formatDataset(fivePosts, encodeExcerpt));
writeFileSync(PUBLISHED, formatPublished(published));

writeFileSync('model/threshold.json', `${JSON.stringify(await measureThreshold(limits), undefined, 2)}\n`);
done('certified the model on the held-out sites');
