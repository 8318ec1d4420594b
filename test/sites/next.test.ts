import { expect, test } from 'vitest';
import { PICKER_RULE } from '../support/site.ts';
import { BAD, project } from './project.ts';

const siteAt = project('next');

const PATHS = ['posts/2025/page.mdx', 'posts/post.md'];
/** Its summary is Markdown too, and the build runs the plugin on that alone. */
const OLD = BAD.replace('draft: false', 'summary: 피커 이야기');
const postsWith = (added = '') =>
  Object.fromEntries(
    PATHS.map((path, index) => [path, `${OLD}\n${['첫', '둘째'][index]} 글이다.\n${added}`]),
  );
const errorsIn = (output: string) =>
  [...new Set(output.match(/[\w/.-]+:\d+:\d+(?= error 피커 → picker)/g))].sort();

test.each([
  ['Contentlayer2', 'contentlayer', ['--webpack']],
  ['Turbopack', 'turbopack', []],
  ['Velite', 'velite', []],
  ['next-mdx-remote', 'remote', []],
])(
  'Next with %s fails at the true lines, honours the baseline, and passes once fixed',
  (_, folder, flags) => {
    const site = siteAt(folder);
    function expectFailure(...places: string[]) {
      const { status, output } = site.run('next', 'build', ...flags);
      // A page that is being rendered stops at its first bad post.
      const paths = folder === 'remote' ? PATHS.filter((path) => output.includes(`${path}:`)) : PATHS;
      expect(paths, output).not.toEqual([]);
      expect(errorsIn(output), output).toEqual(
        paths.flatMap((path) => places.map((place) => `${path}:${place}`)),
      );
      expect(output.includes('delete .next')).toBe(folder === 'turbopack');
      expect(status).toBe(1);
    }
    function expectPage(text: string) {
      const { status, output } = site.run('next', 'build', ...flags);
      expect(status, output).toBe(0);
      expect(site.read('out/index.html').split(text).length).toBeGreaterThan(PATHS.length);
    }

    site.setPosts(postsWith());
    expectFailure('3:10', '7:5', '9:7');
    site.run('gate', 'baseline');
    expectPage('여기서 피커를 연다.');
    site.write(postsWith('\n새 피커를 더한다.\n'));
    expectFailure('13:3');
    site.run('gate', 'check', '--fix');
    expectPage('새 picker를 더한다.');
  },
);

test('contentlayer2 build honours exclude, and failOn', () => {
  const site = siteAt('contentlayer');
  site.setPosts({ 'posts/drafts/a.md': BAD, 'posts/drafts/b.mdx': BAD, 'posts/c.mdx': BAD });
  site.write({ '.gate.yml': `exclude: [posts/drafts]\n${PICKER_RULE}` });
  const failed = site.run('contentlayer2', 'build');
  expect([failed.status, errorsIn(failed.output)]).toEqual([1, ['posts/c.mdx:7:5', 'posts/c.mdx:9:7']]);
  const { status, output } = site.run('env', 'FAIL_ON=never', 'contentlayer2', 'build');
  expect(output).not.toContain('_mdx_bundler_entry_point');
  expect([status, errorsIn(output)], output).toEqual([0, ['posts/c.mdx:7:5', 'posts/c.mdx:9:7']]);
});
