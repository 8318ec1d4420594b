// Runs the built command beside Vale and textlint, and holds it to the ratios below.
// Needs micromamba and GNU time. An argument sets the number of rounds.
import { cpus, loadavg } from 'node:os';
import { table } from '../../src/report/layout.ts';
import { installRivals, TEXTLINT, VALE } from './rivals.ts';
import { copySites, GATE, POSTS } from './sites.ts';
import { type Cost, type Job, medianCosts } from './timing.ts';

const rounds = Number(process.argv[2] ?? 7);
installRivals();
const { site, unlearned, corpus, tenfold, page } = copySites();

const node = process.execPath;
const gate = (cwd: string, args: string[], runtime = 'native'): Job => ({
  cwd,
  command: [node, GATE, ...args],
  env: { GATE_RUNTIME: runtime },
  prints: /^(?:Checked|Learned from) \d+/m,
});
const vale = (path: string): Job => ({ cwd: site, command: [VALE, path], prints: /\d+ errors?\b/ });
const textlint = (path: string): Job => ({
  cwd: site,
  command: [node, TEXTLINT, path],
  prints: /\d+ problems?\b/,
});

const costs = medianCosts(
  {
    'gate, site': gate(site, ['check']),
    'Vale, site': vale(POSTS),
    'textlint, site': textlint(POSTS),
    'gate, page': gate(site, ['check', page]),
    'gate, page, wasm': gate(site, ['check', page], 'wasm'),
    'Vale, page': vale(page),
    'textlint, page': textlint(page),
    'gate learn, site': gate(site, ['learn']),
    'gate, page, no habit': gate(unlearned, ['check', page]),
    'gate, site, no habit': gate(unlearned, ['check']),
    'gate, ten copies': gate(tenfold, ['check']),
    'gate, corpus': gate(corpus, ['check']),
    'gate, page in corpus': gate(corpus, ['check', page]),
    'node, empty script': { cwd: site, command: [node, '--print', '1'], prints: /1/ },
  },
  rounds,
);

type Name = keyof typeof costs;
const MEASURES = ['wall', 'cpu', 'memory'] as const;
const SITE_MEBIBYTES = 200;

/** One job's cost over another's, and the most that it may be. */
const TARGETS: readonly (readonly [Name, Name, Partial<Cost>])[] = [
  ['gate, site', 'Vale, site', { wall: 1 / 6, memory: SITE_MEBIBYTES / costs['Vale, site'].memory }],
  ['gate, site', 'textlint, site', {}],
  ['gate, page', 'textlint, page', { wall: 1 / 2 }],
  ['gate, page', 'Vale, page', { wall: 1 }],
  ['gate, page, wasm', 'textlint, page', { wall: 1 }],
  ['gate learn, site', 'gate, site', { wall: 1 }],
  ['gate, page, no habit', 'Vale, site', { wall: 1 / 3 }],
  ['gate, ten copies', 'gate, site', { wall: 11, memory: 2 }],
  ['gate, corpus', 'gate, site', { wall: 11, memory: 2 }],
  // The same time, within the noise of a run.
  ['gate, page in corpus', 'gate, page', { wall: 1.1 }],
];

const ratios = TARGETS.map(([job, other, limits]) => {
  const ratio = (measure: keyof Cost): number => costs[job][measure] / costs[other][measure];
  const verdicts = MEASURES.flatMap((measure) => {
    const limit = limits[measure];
    if (limit === undefined) return [];
    return `${measure} ≤ ${limit.toFixed(2)}: ${ratio(measure) <= limit ? 'met' : 'MISSED'}`;
  });
  return [`${job} / ${other}`, ...MEASURES.map((measure) => ratio(measure).toFixed(2)), verdicts.join(', ')];
});
const figures = Object.entries(costs).map(([name, { wall, cpu, memory }]) => [
  name,
  wall.toFixed(3),
  cpu.toFixed(2),
  memory.toFixed(0),
]);

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`,
);
console.log(`Medians of ${rounds} rounds. The page is ${page}\n`);
console.log(table([['', 'wall s', 'CPU s', 'peak MiB'], ...figures]));
console.log(table([['ratio', 'wall', 'CPU', 'memory', 'target'], ...ratios]));
