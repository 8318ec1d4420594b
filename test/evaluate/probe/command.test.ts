import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readArguments } from '../../../src/cli/arguments.ts';
import { COMMANDS } from '../../../src/cli/commands.ts';
import { readSentences } from '../../../src/evaluate/sentences.ts';
import { describeState } from '../../../src/remote/describe-state.ts';
import { believing, faults, startMock } from '../../remote/mock.ts';

const rights = readSentences().filter(({ label }) => label === 'right');
const rightTexts = new Set(rights.map(({ state }) => describeState(state)));
const knowing = believing((text) => (rightTexts.has(text) ? 0.95 : 0.05));

async function probe(url, ...argv) {
  const cwd = mkdtempSync(join(tmpdir(), 'gate-probe-'));
  // A clock that stands still keeps the timing probe out of these tests.
  const clock = vi.spyOn(Date, 'now').mockReturnValue(0);
  onTestFinished(() => {
    clock.mockRestore();
    rmSync(cwd, { recursive: true });
  });
  writeFileSync(join(cwd, '.gate.yml'), url ? `model: { url: "${url}", name: kev-9b }\n` : '');
  const { command } = await COMMANDS.probe.load();
  let output = '';
  const context = { cwd, env: {}, allowedOrigins: [], language: 'en', print: (text) => (output += text) };
  const status = await command.run(readArguments(argv, command.options), context);
  return { status, output };
}

it('prints each probe and a summary, and exits with 0 when none fails', async () => {
  const mock = await startMock({ decide: knowing });
  const { status, output } = await probe(mock.url);
  expect(status).toBe(0);
  expect(output.match(/^\S.*/gm)).toEqual([
    '1. More questions on one state: pass',
    '2. A clue moved into a neighbouring question: inconclusive',
    '3. A third option added: pass',
    '4. Options reordered: pass',
    '5. Calibration on labelled words: pass',
    '6. One question asked three ways: pass',
    `mock-1 at ${mock.url}: 5 passed, 0 failed, 1 inconclusive (417 requests).`,
  ]);
});

it('prints one JSON object, and exits with 1 when a probe fails', async () => {
  const mock = await startMock({ decide: believing(() => 0.88) });
  const { status, output } = await probe(mock.url, '--format', 'json');
  expect(status).toBe(1);
  expect(JSON.parse(output).results[4]).toMatchObject({
    id: 'calibration',
    verdict: 'fail',
    figures: { words: 320, saidChange: 320, right: 107, majority: 213 },
  });
});

it('refuses a missing server, an unknown format and a broken reply', async () => {
  const mock = await startMock({ fault: () => faults.html });
  await expect(probe(undefined)).rejects.toThrow('there is no server to probe');
  await expect(probe(mock.url, '--format', 'xml')).rejects.toThrow('--format must be one of text, json');
  await expect(probe(mock.url)).rejects.toThrow('The reply is not JSON');
});
