// Installs the package as users do, and times it beside Vale, textlint and the last release.
// Needs micromamba and GNU time. Arguments: the number of rounds, and a pattern that picks comparisons by name.
import { cpus, loadavg } from 'node:os';
import { table } from '../../src/report/layout.ts';
import { COMPARISONS, type Limits } from './comparisons.ts';
import { installRivals } from './rivals.ts';
import { type Cost, medianCosts } from './timing.ts';

const UNITS = { ratio: '', wall: ' s', memory: ' MiB' };

const [rounds = '5', pattern = ''] = process.argv.slice(2);
installRivals();
const picked = COMPARISONS.filter(([name]) => new RegExp(pattern).test(name)).map(
  ([name, job, against, limits = {}]) => ({ name, jobs: [job(), against()], limits }),
);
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
        `${Number(most.toFixed(2))}${UNITS[key]} ${{ ...own, ratio }[key] <= most ? 'met' : 'MISSED'}`,
    )
    .join(', ');
  const seconds = [own.wall, other.wall].map((wall) => wall.toFixed(3));
  return [name, ...seconds, ratio.toFixed(2), verdict, own.cpu.toFixed(2), own.memory.toFixed(0)];
});

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`,
);
console.log(`Medians of ${rounds} rounds\n`);
console.log(table([['', 'wall s', 'against', 'ratio', 'at most', 'CPU s', 'peak MiB'], ...rows]));
