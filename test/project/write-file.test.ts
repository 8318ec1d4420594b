import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readText } from '../../src/project/text-file.ts';
import { replaceText } from '../../src/project/write-file.ts';
import { GATE, makeSite, PICKER_RULE } from '../support/site.ts';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, fsyncSync: vi.fn(real.fsyncSync) };
});

test('mode, owner, BOM and a link survive, under the longest name', () => {
  const name = `${'글'.repeat(84)}.md`;
  const site = makeSite({ [name]: '\uFEFF전' });
  const [file, link] = [join(site.root, name), join(site.root, 'link.md')];
  fs.symlinkSync(name, link);
  fs.chmodSync(file, 0o764);
  if (process.getuid?.() === 0) fs.chownSync(file, 1234, 5678);
  const { mode, uid, gid } = fs.statSync(file);
  replaceText(link, readText(link), '후');
  expect(fs.statSync(file)).toMatchObject({ mode, uid, gid });
  expect([site.read(name), fs.readlinkSync(link)]).toEqual(['\uFEFF후', name]);
});

test("an editor's save during our own write is kept", () => {
  const site = makeSite({ 'a.md': '전' });
  const file = join(site.root, 'a.md');
  vi.mocked(fs.fsyncSync).mockImplementationOnce(() => site.write({ 'a.md': '새' }));
  expect(() => replaceText(file, readText(file), '후')).toThrow('saved by another program');
  expect([site.read('a.md'), fs.readdirSync(site.root)]).toEqual(['새', ['a.md']]);
});

test.each([
  ['SIGTERM', 'picker를 연다.\n', 0],
  ['SIGKILL', '피커를 연다.\n', 1],
])(
  '%s in the middle of a write leaves a whole text, and no litter past the next run',
  (signal, text, litter) => {
    const site = makeSite({
      '.gate.yml': PICKER_RULE,
      'posts/a.md': '피커를 연다.\n',
      'kill.cjs': `require('fs').fsyncSync = () => process.kill(process.pid, '${signal}');`,
    });
    const names = () => fs.readdirSync(join(site.root, 'posts'));
    site.run(process.execPath, ['--require', './kill.cjs', GATE, 'check', '--fix']);
    expect([site.read('posts/a.md'), names().length - 1]).toEqual([text, litter]);
    site.gate(['check', '--fix']);
    expect([site.read('posts/a.md'), names()]).toEqual(['picker를 연다.\n', ['a.md']]);
  },
);
