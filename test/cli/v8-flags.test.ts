// V8 ignores in silence a flag that comes too late or has lost its use, so each is known here by its effect.
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { GATE, makeSite } from '../support/site.ts';

const WATCHING = [
  ...['--allow-natives-syntax', '--expose-gc', '--trace-turbo-inlining', '--trace-gc', '--trace-gc-verbose'],
  // Optimised code is then there as soon as it is due.
  ...['--single-threaded', '--no-maglev'],
  ...(Number.parseInt(process.versions.v8) >= 14 ? ['--wasm-sync-tier-up'] : []),
  ...['--require', resolve('test/cli/v8-probe.cjs')],
];

function effectsAfter(...program: string[]) {
  const site = makeSite({ 'empty.js': '' });
  const { stdout, stderr } = site.run(process.execPath, [...WATCHING, ...program]);
  expect(stderr).toBe('');
  const { calls, ...seen } = JSON.parse(site.read('seen.json'));
  return {
    ...seen,
    optimisesLate: calls > 10_000 && calls < 1e6,
    inlinesNothing: !/Inlining .*probeCallee/.test(stdout),
    growsHeapSlowly: /\[HeapController\] (?:factor 1\.3 |.*\(1\.3\))/.test(stdout),
  };
}

const all = (value: boolean) => ({
  compilesPatternAtOnce: value,
  validatesWasmLazily: value,
  leavesWasmUnoptimised: value,
  optimisesLate: value,
  inlinesNothing: value,
  growsHeapSlowly: value,
  growsYoungSpaceAtOnce: value,
});

test('every V8 flag that the command sets takes effect on this Node', () => {
  expect(effectsAfter(GATE, '--version')).toEqual(all(true));
});

test('and none of them is the default', () => {
  expect(effectsAfter('empty.js')).toEqual(all(false));
});
