// Installs the package as users do, and times it beside Vale, textlint and the last release.
// Needs micromamba and GNU time. docs/speed.md has the options.
import { spawnSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { delimiter } from 'node:path';
import { parseArgs } from 'node:util';
import { table } from '../../src/report/layout.ts';
import { HEADLINES, type Limits, OTHERS } from './comparisons.ts';
import { nodeFolder, plain, sizeOf } from './installs.ts';
import { installRivals } from './rivals.ts';
import { page } from './sites.ts';
import { type Cost, medianCosts } from './timing.ts';

const UNITS = { ratio: '', wall: ' s', memory: ' MiB' };

const { node, ...options } = parseArgs({
  options: {
    rounds: { type: 'string' },
    only: { type: 'string' },
    all: { type: 'boolean' },
    node: { type: 'string' },
  },
}).values;

if (node !== undefined) {
  // The whole run moves, so that textlint, npm and the builds get that Node too.
  const env = { ...process.env, PATH: `${nodeFolder(node)}${delimiter}${process.env['PATH']}` };
  const args = Object.entries(options).map(
    ([name, value]) => `--${name}${value === true ? '' : `=${value}`}`,
  );
  const command = ['--import', 'tsx', import.meta.filename, ...args];
  process.exit(spawnSync('node', command, { env, stdio: 'inherit' }).status ?? 1);
}

const { only, all, rounds = '5' } = options;
const named = [...HEADLINES, ...(all || only ? OTHERS : [])].filter(([name]) =>
  new RegExp(only ?? '').test(name),
);
if (!/^[1-9]\d*$/.test(rounds)) throw new Error('--rounds must be 1 or more.');
if (named.length === 0) throw new Error(`No comparison matches ${only}.`);
installRivals();
const picked = named.map(([name, job, against, limits = {}]) => ({ name, jobs: [job(), against()], limits }));
const costs = medianCosts(
  picked.flatMap(({ jobs }) => jobs),
  Number(rounds),
);

const rows = picked.map(({ name, jobs, limits }) => {
  const [own, other] = jobs.map((job) => costs.get(job)) as [Cost, Cost];
  const ratio = own.wall / other.wall;
  const verdict = (Object.entries(limits) as [keyof Limits, number][])
    .map(
      ([key, most]) =>
        `${Number(most.toFixed(3))}${UNITS[key]} ${{ ...own, ratio }[key] <= most ? 'met' : 'MISSED'}`,
    )
    .join(', ');
  return [
    name,
    ...[own.wall, other.wall].map((wall) => wall.toPrecision(3)),
    ratio.toFixed(2),
    `${(1 / ratio).toFixed(2)}x`,
    own.cpu.toFixed(2),
    ...[own.memory, other.memory].map((memory) => memory.toFixed(0)),
    verdict,
  ];
});

const [pageSize, installSize] = [Buffer.byteLength(page().text) / 1e3, sizeOf(plain()) / 1e6];
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`,
);
console.log(`The page is ${pageSize.toFixed(1)} KB, and a plain install ${installSize.toFixed(1)} MB`);
console.log(`Medians of ${rounds} rounds\n`);
console.log(
  table([['', 'wall s', 'against', 'ratio', 'speed', 'CPU s', 'peak MiB', 'against', 'at most'], ...rows]),
);
