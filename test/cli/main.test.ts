import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { makeSite } from '../support/site.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

test('gate --version', () => {
  expect(makeSite().gate(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n`, stderr: '' });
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
