import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ENV, GATE, habitPosts, makeSite, PICKER_RULE } from '../support/site.ts';

const HABIT = habitPosts(['loader'], 15);
const TWO = '첫 피커는 작다.\n\n둘째 피커는 크다.\n';

function review(files: Parameters<typeof makeSite>[0], input: string, ...args: string[]) {
  const site = makeSite({ '.gate.yml': PICKER_RULE, ...files });
  const { status, stdout, stderr } = site.gate(['check', '--interactive', ...args], { input });
  return { ...site, status, stdout, stderr, questions: stdout.match(/\[q\] quit/g)?.length ?? 0 };
}

test.each([
  ['f\nf\n', true, true, 0],
  ['s\nfix\n', false, true, 1],
  ['\r\nF\r\n', false, true, 1],
  ['ㄹ\nㄴ\n', true, false, 1],
  ['f', true, false, 1],
  ['f\nㅂ\nf\n', true, false, 1],
  ['what\na\nf\nf\n', true, true, 0],
  ['', false, false, 1],
])('answers %j', (input, first, second, status) => {
  const run = review({ 'a.md': `\uFEFF${TWO.replaceAll('\n', '\r\n')}` }, input);
  const word = (isFixed: boolean) => (isFixed ? 'picker' : '피커');
  expect(run.read('a.md')).toBe(`\uFEFF첫 ${word(first)}는 작다.\r\n\r\n둘째 ${word(second)}는 크다.\r\n`);
  expect(run.read('.gate.yml')).toBe(PICKER_RULE);
  expect(run.status).toBe(status);
});

test('"always keep" settles the word for this run and the next', () => {
  const run = review({ 'a.md': TWO, 'b.md': TWO, '.gate.yml': `# 규칙\n${PICKER_RULE}` }, 'ㅏ\n');
  expect([run.questions, run.status, run.read('a.md')]).toEqual([1, 0, TWO]);
  expect(run.read('.gate.yml')).toBe('# 규칙\nterms:\n  # - use: picker\n  #   not: [피커]\nkeep: [피커]\n');
  expect(run.findings()).toEqual([]);
});

test('"always fix" reaches the other posts even after a quit, but not a quotation', () => {
  const site = makeSite({ ...HABIT, 'a.md': '이 로더는 작다. 그는 "로더"라고 썼다.\n' });
  // The first post sees only English in the others. The second sees its Hangul too, and may pass the model.
  site.gate(['learn']);
  site.write({ 'b.md': '저 로더는 크다.\n' });
  const { status } = site.gate(['check', '--interactive'], { input: 'a\nq\n' });
  expect(site.read('.gate.yml')).toBe('version: 1\nterms:\n  - use: loader\n    not: [로더]\n');
  expect(site.read('a.md')).toBe('이 loader는 작다. 그는 "로더"라고 썼다.\n');
  expect(site.read('b.md')).toBe('저 loader는 크다.\n');
  expect(status).toBe(0);
});

test('offers no fix where an edit would change an address', () => {
  const run = review({ 'a.md': '# 피커\n' }, 'f\n');
  expect(run.stdout).not.toContain('[f]');
  expect([run.status, run.read('a.md')]).toEqual([1, '# 피커\n']);
});

test('with --fix, asks only about what is left', () => {
  const run = review({ 'a.md': '이 피커는 "피커"다.\n' }, 'f\n', '--fix');
  expect([run.questions, run.status, run.read('a.md')]).toEqual([1, 0, '이 picker는 "picker"다.\n']);
  expect(run.stdout).toContain('2 fixed');
});

test('goes by term, the commonest first, and prints nothing after a quit', () => {
  const config = `${PICKER_RULE}  - use: loader\n    not: [로더]\n`;
  const run = review({ '.gate.yml': config, 'a.md': '이 로더와 피커다.\n', 'b.md': TWO }, 'f\nㅜ\nq\n');
  expect(run.stdout.match(/^\(\d.4\) \S+/gm)).toEqual(['(1/4) a.md:1:7', '(2/4) b.md:1:3', '(4/4) a.md:1:3']);
  expect(run.stdout).toMatch(/\[q\] quit > \n$/);
  expect([run.status, run.read('a.md'), run.read('b.md')]).toEqual([1, '이 로더와 picker다.\n', TWO]);
});

async function atSecondQuestion() {
  const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': TWO });
  const gate = spawn(process.execPath, [GATE, 'check', '--interactive'], { cwd: site.root, env: ENV });
  onTestFinished(() => void gate.kill('SIGKILL'));
  let output = '';
  gate.stdout.on('data', (chunk) => (output += chunk));
  gate.stdin.write('f\n');
  await vi.waitFor(() => expect(output).toContain('(2/2)'), { timeout: 60_000 });
  return { site, gate, exit: once(gate, 'exit') };
}

test.each(['SIGINT', 'SIGKILL'] as const)('%s loses no answer', async (signal) => {
  const { site, gate, exit } = await atSecondQuestion();
  gate.kill(signal);
  await exit;
  expect(site.read('a.md')).toBe('첫 picker는 작다.\n\n둘째 피커는 크다.\n');
});

test('never overwrites what an editor saved meanwhile', async () => {
  const { site, gate, exit } = await atSecondQuestion();
  site.write({ 'a.md': '새로 쓴 글\n' });
  gate.stdin.write('f\n');
  expect((await exit)[0]).toBe(2);
  expect(site.read('a.md')).toBe('새로 쓴 글\n');
});

test("a guide's warning outlives an answer that changes the config", () => {
  const files = {
    '.gate.yml': `guides: [g.csv]\n${PICKER_RULE}`,
    'g.csv': 'en,ko,avoid\nexchange,DEX,거래소\n',
    'a.md': `${TWO}\n이 거래소를 고른다.\n`,
  };
  expect(review(files, 'k\ns\n').stdout).toContain('Checked 1 file: 1 warning');
});
