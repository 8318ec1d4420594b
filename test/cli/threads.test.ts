import { expect, test } from 'vitest';
import { GATE, habitPosts, makeSite, PICKER_RULE } from '../support/site.ts';

/** Sets how many cores the command sees, and counts its threads. */
const PRELOAD = `if (require('node:worker_threads').isMainThread) {
  require('node:os').availableParallelism = () => Number(process.env.CORES);
  let threads = 0;
  process.on('worker', () => threads++);
  process.on('exit', () => require('node:fs').writeFileSync('threads', String(threads)));
}`;

/** Long, and yet quick to check. */
const code = (characters) => `\n\`\`\`\n${'const one = 1;\n'.repeat(characters / 15)}\`\`\`\n`;

function siteWith(files) {
  const site = makeSite({
    ...habitPosts(['loader']),
    '.gate.yml': PICKER_RULE,
    'preload.cjs': PRELOAD,
    ...files,
  });
  const on = (cores, ...args) => {
    const command = ['--require', './preload.cjs', GATE, ...args];
    const { status, stdout, stderr } = site.run(process.execPath, command, { env: { CORES: `${cores}` } });
    return { output: { status, stdout, stderr }, threads: Number(site.read('threads')) };
  };
  return { ...site, on };
}

function largeSite() {
  const files = {};
  for (let index = 10; index < 46; index++) {
    const prose = `# 글 {#post}\n\n${'이 **피커**를 연다. '.repeat(index % 3)}${index % 9 ? 'loader' : '로더'}도 본다.\n`;
    files[`posts/${index}.md`] = prose + code(50_000);
    // Some of each fall to either thread.
    if (index % 6 > 0) continue;
    files[`posts/${index}-broken.mdx`] = '피커를 연다.\n\n<Tip>{\n';
    files[`posts/${index}-deep.md`] = `${'> '.repeat(300)}피커\n`;
    files[`posts/${index}-legacy.md`] = Uint8Array.of(0xc7, 0xd1, 0xb1, 0xdb);
    files[`posts/${index}-english.md`] = 'No Korean here.\n';
  }
  return siteWith(files);
}

test('threads change nothing in a check or a patch, bad files included', () => {
  const { on } = largeSite();
  for (const args of [['--format=json'], ['--diff']]) {
    const [alone, shared] = [on(1, 'check', ...args), on(3, 'check', ...args)];
    expect([alone.threads, shared.threads > 0]).toEqual([0, true]);
    expect(alone.output).toMatchObject({ status: 2, stdout: expect.stringContaining('picker') });
    expect(alone.output.stderr).toMatch(/broken MDX[^]+deeper than[^]+not UTF-8/);
    expect(shared.output).toEqual(alone.output);
  }
});

test('nor in the habit', () => {
  const { on, read, git } = largeSite();
  git('init');
  git('add', 'posts', ':!*-broken.mdx', ':!*-deep.md', ':!*-legacy.md');
  const alone = on(1, 'learn');
  const habit = read('.gate/habit.json');
  git('clean', '-fd', '.gate');
  const shared = on(3, 'learn');
  expect([alone.threads, shared.threads > 0]).toEqual([0, true]);
  expect([shared.output, read('.gate/habit.json')]).toEqual([alone.output, habit]);
});

test.each([20_000, 2_000_000])('one page of %i characters starts no thread', (length) => {
  const { on, gate, write } = siteWith({});
  gate(['learn']);
  write({ 'page.md': `이 피커와 로더를 연다.\n${code(length)}` });
  expect(on(8, 'check', 'page.md')).toMatchObject({ threads: 0, output: { status: 1, stderr: '' } });
});
