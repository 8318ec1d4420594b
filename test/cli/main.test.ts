import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeSite } from '../support/site.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

test.each([
  [['--version'], 0, `${version}\n`, ''],
  [['--help'], 0, expect.stringContaining('Usage: gate COMMAND'), ''],
  [[], 2, expect.stringContaining('Usage: gate COMMAND'), ''],
  [['check', '--help'], 0, expect.stringMatching(/^Usage: gate check/), ''],
  [['help', 'learn', '--lang', 'ko'], 0, expect.stringMatching(/^사용법: gate learn/), ''],
  [['help', 'chekc'], 2, '', expect.stringContaining('unknown command "chekc"')],
])('gate %j exits with %i', (args, status, stdout, stderr) => {
  expect(makeSite().gate(args)).toMatchObject({ status, stdout, stderr });
});

test.each(['docs/link.md', 'docs', 'docs/*.md'])(
  'a link out of the site is named, with the guide %s',
  (guide) => {
    const site = makeSite({
      'private.md': '비밀\n',
      'blog/.gate.yml': `guides: ["${guide}"]\n`,
      'blog/docs/a.md': '',
    });
    symlinkSync('../../private.md', join(site.root, 'blog/docs/link.md'));
    expect(site.gate(['check'], { cwd: 'blog' })).toMatchObject({
      status: 2,
      stderr: 'gate: .gate.yml: the guide docs/link.md lies outside the site\n',
    });
  },
);
