// With --certifying, writes datasets/five-posts.tsv. Given the names of training sites, prints their table instead.
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/host.ts';
import { certifyingSites, type CorpusSite, corpusSites } from '../corpus.ts';
import { FIVE_POSTS_FILE, fivePostsTable } from './five-posts-table.ts';
import { writeResults } from './results.ts';

function trainingSite(name: string): CorpusSite {
  const site = corpusSites().find((each) => each.name === name);
  if (!site) throw new Error(`${name} is not a training site.`);
  return site;
}

const names = process.argv.slice(2);
if (names.length === 0) throw new Error('Name some training sites, or pass --certifying.');
if (names.join() === '--certifying') {
  writeFileSync(assetPath(FIVE_POSTS_FILE), await fivePostsTable(certifyingSites()));
  writeResults();
} else process.stdout.write(await fivePostsTable(names.map(trainingSite)));
