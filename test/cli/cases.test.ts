import { lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import cases from '../fixtures/markdown.json' with { type: 'json' };
import { makeRepository } from '../hook/repository.ts';
import { makeSite, PICKER_RULE } from '../support/site.ts';

const caseOf = (number: string) => cases.find(({ id }) => id.startsWith(number))!;
const placed = (findings: Record<string, unknown>[]) =>
  findings.map(({ line, column, action }) => ({ line, column, action }));

test.each(cases.filter(({ id }) => !/^(07|09)/.test(id)))('$id', (example) => {
  const { filename, input, expected, findings, setup } = example;
  const site = makeSite({ '.gate.yml': PICKER_RULE, [filename]: input });
  const links = Object.entries(setup?.symlinks ?? {});
  for (const [link, target] of links) symlinkSync(target, join(site.root, link));
  const paths = setup?.args ?? [filename];

  expect(placed(site.findings(paths))).toEqual(findings);
  expect(site.read(filename)).toBe(input);
  const { status } = site.gate(['check', '--fix', ...paths]);
  expect(site.read(filename)).toBe(expected);
  expect(status).toBe(findings.some(({ action }) => action === 'report') ? 1 : 0);
  expect(site.gate(['check', '--diff', ...paths]).stdout).toBe('');
  for (const [link] of links) expect(lstatSync(join(site.root, link)).isSymbolicLink()).toBe(true);
});

test('07-cp949', () => {
  const { filename, input_base64, expected_base64 } = caseOf('07');
  const site = makeSite({ '.gate.yml': PICKER_RULE, [filename]: Buffer.from(input_base64!, 'base64') });
  expect(site.gate(['check', '--fix'])).toMatchObject({
    status: 2,
    stderr: `gate: ${filename}: not UTF-8 text. Save it again as UTF-8\n`,
  });
  expect(readFileSync(join(site.root, filename), 'base64')).toBe(expected_base64);
});

test('09-partially-staged', () => {
  const { filename, input, expected, findings, setup } = caseOf('09');
  const repository = makeRepository(setup!.head!);
  repository.useLefthook();
  repository.stage({ [filename]: input });
  repository.write(setup!.worktree!);
  expect(placed(repository.findings(['--staged']))).toEqual(findings);
  expect(repository.commit().isMade).toBe(false);
  expect(repository.git('show', `:${filename}`)).toBe(expected);
  for (const [path, text] of Object.entries(setup!.expected_worktree!))
    expect(repository.read(path)).toBe(text);
});

const ROWS = caseOf('25').scale!.repeat_last_line;
const scaled = (text: string) => text + text.match(/.*\n$/)![0].repeat(ROWS - 1);

test.each([
  ['25-huge-file, at its full size', scaled(caseOf('25').input), scaled(caseOf('25').expected)],
  ['a 1 MB line', `${'여기서 피커를 다시 한 번 연다. '.repeat(ROWS)}\n`, undefined],
])('%s', (_, input, expected = input.replaceAll('피커', 'picker')) => {
  const site = makeSite({ '.gate.yml': PICKER_RULE, 'big.md': input, 'copy.md': input });
  const patch = site.gate(['check', '--diff', 'copy.md']).stdout;
  site.run('git', ['apply', '--whitespace=nowarn'], { input: patch });
  expect(site.gate(['check', '--fix', 'big.md']).stdout).toContain(`Checked 1 file: ${ROWS} fixed.`);
  expect([site.read('big.md') === expected, site.read('copy.md') === expected]).toEqual([true, true]);
});
