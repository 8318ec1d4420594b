import { spawnSync } from 'node:child_process';

export interface Job {
  readonly cwd: string;
  readonly command: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** What it prints when it has done its work: a crash must not pass for speed. */
  readonly prints: RegExp;
}

/** Seconds, seconds and MiB. */
export type Cost = Readonly<Record<'wall' | 'cpu' | 'memory', number>>;

/** GNU time reports what the kernel counted for the process, with its threads and children. */
function costOf({ cwd, command, env, prints }: Job): Cost {
  const start = performance.now();
  const { stdout, stderr, error } = spawnSync('time', ['--format', '%U %S %M', ...command], {
    cwd,
    // With extra certificates, Node parses them all at every start, which belongs to no linter's cost.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_ALL: 'C.UTF-8', ...env },
    maxBuffer: Infinity,
  });
  const wall = (performance.now() - start) / 1000;
  if (error) throw error;
  const [, user, system, kibibytes] = /([\d.]+) ([\d.]+) (\d+)\n$/.exec(stderr.toString()) ?? [];
  if (kibibytes === undefined || !prints.test(stdout.toString()))
    throw new Error(`${command.join(' ')} failed:\n${stderr.toString()}`);
  return { wall, cpu: Number(user) + Number(system), memory: Number(kibibytes) / 1024 };
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Each round runs every job once, so that a busy moment slows them alike. A first round only fills the disk cache. */
export function medianCosts<Name extends string>(
  jobs: Record<Name, Job>,
  rounds: number,
): Record<Name, Cost> {
  const runs = Object.entries<Job>(jobs).map(([name, job]) => ({ name, job, costs: [] as Cost[] }));
  for (let round = 0; round <= rounds; round++) {
    console.error(round === 0 ? 'Warming up' : `Round ${round} of ${rounds}`);
    for (const { job, costs } of runs) costs.push(costOf(job));
  }
  const medians = runs.map(({ name, costs }) => {
    const of = (key: keyof Cost): number => median(costs.slice(1).map((cost) => cost[key]));
    return [name, { wall: of('wall'), cpu: of('cpu'), memory: of('memory') }];
  });
  return Object.fromEntries(medians) as Record<Name, Cost>;
}
