import { spawnSync } from 'node:child_process';

export interface Job {
  readonly cwd: string;
  readonly command: readonly string[];
  /** Puts back what the last run changed. It is not timed. */
  readonly prepare?: () => void;
  /** What it prints when it has done its work: a crash must not pass for speed. A group gives seconds in place of its own. */
  readonly prints: RegExp;
}

/** Seconds, seconds and MiB. */
export type Cost = Readonly<Record<'wall' | 'cpu' | 'memory', number>>;

/** GNU time reports what the kernel counted for the process, with its threads and children. */
function costOf({ cwd, command, prepare, prints }: Job): Cost {
  prepare?.();
  const start = performance.now();
  const { stdout, stderr, error } = spawnSync('time', ['--format', '%U %S %M', ...command], {
    cwd,
    // With extra certificates, Node parses them all at every start, which belongs to no linter's cost.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, LC_ALL: 'C.UTF-8' },
    maxBuffer: Infinity,
  });
  const wall = (performance.now() - start) / 1000;
  if (error) throw error;
  const [, user, system, kibibytes] = /([\d.]+) ([\d.]+) (\d+)\n$/.exec(stderr.toString()) ?? [];
  const printed = prints.exec(`${stdout}${stderr}`);
  if (kibibytes === undefined || !printed)
    throw new Error(`${command.join(' ')} failed:\n${stdout.subarray(-500)}${stderr}`);
  return {
    wall: Number(printed[1] ?? wall),
    cpu: Number(user) + Number(system),
    memory: Number(kibibytes) / 1024,
  };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Each round runs every job once, so that a busy moment slows them alike. A first round only fills the disk cache. */
export function medianCosts(jobs: readonly Job[], rounds: number): Map<Job, Cost> {
  const runs = [...new Set(jobs)].map((job) => ({ job, costs: [] as Cost[] }));
  for (let round = 0; round <= rounds; round++) {
    console.error(round === 0 ? 'Warming up' : `Round ${round} of ${rounds}`);
    for (const { job, costs } of runs) costs.push(costOf(job));
  }
  return new Map(
    runs.map(({ job, costs }) => {
      const of = (key: keyof Cost): number => median(costs.slice(1).map((cost) => cost[key]));
      return [job, { wall: of('wall'), cpu: of('cpu'), memory: of('memory') }];
    }),
  );
}
