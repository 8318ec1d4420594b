// With --certifying, writes datasets/five-posts.tsv. Given the names of training sites, prints their table instead.
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/assets.ts';
import { countingAt } from '../../src/evaluate/counting.ts';
import { FIVE_POSTS_FILE, formatFivePosts } from '../../src/evaluate/five-posts.ts';
import { merged, type Results } from '../../src/evaluate/outcome.ts';
import { plantedBench } from '../../src/evaluate/planted.ts';
import { openCorpusSite } from '../../src/evaluate/sites.ts';
import { DEFAULT_ERROR_BUDGET } from '../../src/project/config/config.ts';
import { openModel } from '../../src/project/open-model.ts';
import { certifyingSites, type CorpusSite, corpusSites } from '../corpus.ts';

async function fivePostsTable(sites: readonly CorpusSite[]): Promise<string> {
  const decider = await openModel(undefined, DEFAULT_ERROR_BUDGET, { env: process.env, allowedOrigins: [] });
  const [embedded, counting]: [Results[], Results[]] = [[], []];
  for (const site of sites) {
    const bench = plantedBench(openCorpusSite(site), { sentences: 0, habitPosts: 5 });
    embedded.push(await bench.run(decider));
    counting.push(await bench.run(countingAt(decider.operatingPoint())));
  }
  const { model } = decider.model.identity();
  return formatFivePosts({ model, embedded: merged(embedded), counting: merged(counting) });
}

function trainingSite(name: string): CorpusSite {
  const site = corpusSites().find((each) => each.name === name);
  if (!site) throw new Error(`${name} is not a training site.`);
  return site;
}

const names = process.argv.slice(2);
if (names.length === 0) throw new Error('Name some training sites, or pass --certifying.');
if (names.join() === '--certifying')
  writeFileSync(assetPath(FIVE_POSTS_FILE), await fivePostsTable(certifyingSites()));
else process.stdout.write(await fivePostsTable(names.map(trainingSite)));
