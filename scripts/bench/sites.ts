import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readAsset } from '../../src/assets.ts';
import { LEXICON_FILES } from '../../src/terms/lexicon/load.ts';
import { type CorpusSite, corpusSites } from '../../training/corpus.ts';
import { type Pair, WORKSPACE, writeTerms } from './rivals.ts';

export const GATE = resolve('dist/gate.js');
export const POSTS = 'posts';

const SITE = 'reactjs+ko.react.dev';
const TERMS = 200;
const PAGE_BYTES = 20_000;

export interface Sites {
  /** The site, with its habit learned. */
  readonly site: string;
  readonly unlearned: string;
  /** Every site of the corpus as one, with its habit learned. */
  readonly corpus: string;
  /** Ten copies of the site, with their habit learned. */
  readonly tenfold: string;
  /** The site's post with one of the terms that is nearest to 20 KB. The corpus has it under the same path. */
  readonly page: string;
}

/** Spread evenly over the lexicon's unambiguous words, so that no tool's strength chose them. */
function terms(): Pair[] {
  const pairs = Array.from(
    readAsset(LEXICON_FILES.loanwords).matchAll(/^([가-힣]{2,})\t\t([a-z]+)$/gm),
    ([, not = '', use = '']) => ({ use, not }),
  );
  return Array.from(
    { length: TERMS },
    (_, index) => pairs[Math.floor((index * pairs.length) / TERMS)] as Pair,
  );
}

function repositoryOf(name: string, sites: readonly CorpusSite[]): string {
  const root = join(WORKSPACE, name);
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  for (const site of sites)
    for (const post of site.posts) cpSync(join(site.root, post), join(root, POSTS, site.name, post));
  writeTerms(root, terms());
  execFileSync('git', ['init', '--quiet'], { cwd: root });
  execFileSync('git', ['add', '.'], { cwd: root });
  return root;
}

function learned(root: string): string {
  execFileSync(process.execPath, [GATE, 'learn'], { cwd: root });
  return root;
}

export function copySites(): Sites {
  const sites = corpusSites();
  const site = sites.find(({ name }) => name === SITE);
  if (site === undefined) throw new Error(`The corpus lacks ${SITE}.`);
  const distance = (post: string): number => Math.abs(statSync(join(site.root, post)).size - PAGE_BYTES);
  // A page without findings prints nothing in textlint, which could not be told from a crash.
  const anyTerm = new RegExp(
    terms()
      .map(({ not }) => `^[가-힣].* ${not}`)
      .join('|'),
    'm',
  );
  const page = site.posts
    .filter((post) => anyTerm.test(readFileSync(join(site.root, post), 'utf8')))
    .reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return {
    site: learned(repositoryOf('site', [site])),
    unlearned: repositoryOf('unlearned', [site]),
    corpus: learned(repositoryOf('corpus', sites)),
    tenfold: learned(
      repositoryOf(
        'tenfold',
        Array.from({ length: 10 }, (_, copy) => ({ ...site, name: `copy-${copy}` })),
      ),
    ),
    page: join(POSTS, SITE, page),
  };
}
