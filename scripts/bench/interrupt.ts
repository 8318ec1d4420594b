// Interrupts a command ever later, until a run ends by itself, and prints the longest wait for its exit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';

const STEP_MILLISECONDS = 4000;

const [program = '', ...args] = process.argv.slice(2);
const waits: number[] = [];
for (let delay = STEP_MILLISECONDS / 2; ; delay += STEP_MILLISECONDS) {
  const child = spawn(program, args, { stdio: 'ignore' });
  const exit = once(child, 'exit');
  if (await Promise.race([exit, setTimeout(delay, undefined, { ref: false })])) break;
  const start = performance.now();
  child.kill('SIGINT');
  await exit;
  waits.push((performance.now() - start) / 1000);
}
console.log(`${waits.length} signals, ${Math.max(...waits)} s each`);
