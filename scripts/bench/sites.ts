import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoize, once } from '../../src/base/memo.ts';
import { readAssetBytes } from '../../src/host.ts';
import { tableFile } from '../../src/runtime/embedded.ts';
import { type CorpusSite, corpusSites } from '../../training/corpus.ts';
import { unpackTable } from '../../training/table-bytes.ts';
import { type Install, plain } from './installs.ts';
import { type Pair, WORKSPACE, writeTerms } from './rivals.ts';

export const POSTS = 'posts';
export const DOCS = 'reactjs+ko.react.dev';
/** No profile was taken on this one. */
export const BLOG = 'otzslayer+otzslayer.github.io';

const TERMS = 200;
const PAGE_BYTES = 20_000;
const DRIFTS = 5;

export interface Site {
  readonly root: string;
  readonly posts: readonly string[];
}

const loanwords = once((): Pair[] =>
  Array.from(
    unpackTable(readAssetBytes(tableFile('loanwords'))).matchAll(/^([가-힣]{2,})\t\t([a-z]+)$/gm),
    ([, not = '', use = '']) => ({ use, not }),
  ),
);

/** Spread evenly over the lexicon's unambiguous words, so that no tool's strength chose them. */
export function terms(count: number = TERMS): Pair[] {
  const pairs = loanwords();
  return Array.from(
    { length: count },
    (_, index) => pairs[Math.floor((index * pairs.length) / count)] as Pair,
  );
}

/** A paragraph with terms that every tool fixes. */
export const drift = once(
  () =>
    `\n${terms(DRIFTS)
      .map(({ not }) => `이제 ${not}도 함께 살펴봅니다.`)
      .join(' ')}\n`,
);

export const corpusSite = memoize((name: string): CorpusSite => {
  const site = corpusSites().find((each) => each.name === name);
  if (site === undefined) throw new Error(`The corpus lacks ${name}.`);
  return site;
});

export function git(cwd: string, ...args: string[]): void {
  execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', ...args], { cwd });
}

export function gate(install: Install, cwd: string, ...args: string[]): void {
  execFileSync(process.execPath, [install.command, ...args], { cwd, stdio: 'ignore' });
}

/** A repository with copies of one site of the corpus, the terms, and unless it is `null`, an install's habit. */
export function siteOf(
  name: string,
  source: string,
  copies: number,
  learner: Install | null = plain(),
): Site {
  const root = join(WORKSPACE, 'sites', name);
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });
  const site = corpusSite(source);
  const posts = Array.from({ length: copies }, (_, copy) =>
    site.posts.map((post) => {
      const path = join(POSTS, `${copy}`, post);
      cpSync(join(site.root, post), join(root, path));
      return path;
    }),
  ).flat();
  execFileSync('chmod', ['-R', 'u+w', root]);
  writeTerms(root, terms());
  writeFileSync(join(root, '.gitignore'), 'node_modules\n');
  git(root, 'init', '--quiet');
  git(root, 'add', '.');
  if (learner) gate(learner, root, 'learn');
  git(root, 'add', '.');
  git(root, 'commit', '--quiet', '--message', 'Posts');
  return { root, posts };
}

export const docs = once(() => siteOf('docs', DOCS, 1));

/** Of the posts with nothing to report, the one nearest to 20 KB. */
export const page = once((): { path: string; text: string } => {
  const { root, posts } = docs();
  const { stdout: report } = spawnSync(process.execPath, [plain().command, 'check', '--format', 'json'], {
    cwd: root,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const distance = ({ text }: { text: string }): number => Math.abs(Buffer.byteLength(text) - PAGE_BYTES);
  return posts
    .filter((path) => !report.includes(JSON.stringify(path)))
    .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }))
    .reduce((a, b) => (distance(b) < distance(a) ? b : a));
});
