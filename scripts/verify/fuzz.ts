// Reads hostile posts in a child process, and shows each that ends it, stalls it, or throws what is no `GateError`.
// The same --seed gives the same posts: --short of a few scraps each, and --long that repeat some --repeats times.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeSync } from 'node:fs';
import { parseArgs } from 'node:util';
import fc from 'fast-check';
import { GateError } from '../../src/base/message.ts';
import { extractProse } from '../../src/markdown/extract.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { longPost, shortPost } from './hostile-posts.ts';

const PATIENCE_MS = 10_000;

const number = (fallback: number): { type: 'string'; default: string } => ({
  type: 'string',
  default: `${fallback}`,
});
const { values } = parseArgs({
  options: {
    seed: number(1),
    short: number(100_000),
    long: number(1000),
    repeats: number(30_000),
    from: { type: 'string' },
  },
});
const [short, total] = [Number(values.short), Number(values.short) + Number(values.long)];
const long = longPost(Number(values.repeats));

function postAt(index: number): string {
  return (
    fc.sample(index < short ? shortPost : long, {
      seed: Number(values.seed) * total + index,
      numRuns: 1,
      unbiased: true,
    })[0] ?? ''
  );
}

function read(source: string): void {
  for (const syntax of ['markdown', 'mdx'] as const) {
    try {
      extractProse(parseFast(source, syntax, 'outline'), source, syntax);
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
    }
  }
}

/** The index of the post that the child did not get past, or `total`. */
async function runFrom(from: number): Promise<number> {
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1), `--from=${from}`], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let done = from;
  const watchdog = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
  child.stdout.on('data', (dots: Buffer) => {
    done += dots.length;
    watchdog.refresh();
  });
  const [code, signal] = await once(child, 'close');
  clearTimeout(watchdog);
  if (done < total) {
    const shown = JSON.stringify(postAt(done).replace(/([^]{1,60}?)\1{9,}/g, '«$1»'));
    console.log(`post ${done}: ${signal === 'SIGKILL' ? 'stalled' : (signal ?? `exit ${code}`)}: ${shown}`);
  }
  return done;
}

if (values.from === undefined) {
  let failures = 0;
  for (let done = await runFrom(0); done < total; done = await runFrom(done + 1)) failures++;
  console.log({ posts: total, failures });
  process.exitCode = failures > 0 ? 1 : 0;
} else {
  for (let index = Number(values.from); index < total; index++) {
    read(postAt(index));
    writeSync(1, '.');
  }
}
