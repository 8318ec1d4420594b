import { describe, expect, test } from 'vitest';
import { habitPosts } from '../support/site.ts';
import { BAD, FRONT_MATTER, project, type Site } from './project.ts';

function astroTests(site: Site) {
  test.each(['md', 'mdx'])(
    'Astro fails on a bad .%s post, again from its cache, and passes once it is fixed',
    (extension) => {
      const path = `posts/bad.${extension}`;
      site.setPosts({ [path]: BAD });
      for (const _ of ['cold', 'cached']) {
        const { status, output } = site.run('astro', 'build');
        expect(output).toContain(`${path}:7:5 error 피커 → picker`);
        expect(output).toContain(`${path}:9:7 error 피커 → picker`);
        expect(status).toBe(1);
        expect(site.has('dist/bad/index.html')).toBe(false);
      }
      expect(site.run('gate', 'check', '--fix').status).toBe(0);
      expect(site.run('astro', 'build')).toMatchObject({ status: 0 });
      expect(site.read('dist/bad/index.html')).toContain('여기서 picker를 연다.');
    },
  );

  test('Astro names each bad post, and astro sync does not let one into the cache', () => {
    site.setPosts({
      ...habitPosts(['loader']),
      'posts/one.md': BAD,
      'posts/two.md': `${FRONT_MATTER}새 피커의 로더가 설정 파일을 읽는다.\n`,
    });
    expect(site.run('astro', 'sync').status).toBe(1);
    const { status, output } = site.run('astro', 'build');
    expect(output).toContain('posts/one.md:7:5 error 피커 → picker');
    expect(output).toContain('posts/two.md:7:3 error 피커 → picker');
    expect(output).toMatch(/posts\/two\.md:7:7 \w+ 로더 → loader/);
    expect(status).toBe(1);
  });

  test('Astro shows warnings, and builds', () => {
    const quoted = `${FRONT_MATTER}그는 "피커를 연다"고 했다.\n`;
    site.setPosts({ 'posts/a.md': quoted, 'posts/b.mdx': quoted });
    const { status, output } = site.run('astro', 'build');
    expect(output).toContain('posts/a.md:7:5 warning 피커 → picker');
    expect(output).toContain('posts/b.mdx:7:5 warning 피커 → picker');
    expect(status).toBe(0);
    expect(site.read('dist/a/index.html')).toContain('피커를 연다');
  });
}

describe('Astro 5, MDX, Velite and remark-cli', () => {
  const site = project('astro', 'node-20')();
  astroTests(site);

  test('an MDX compile fails on a bad post, and passes once it is fixed', () => {
    site.setPosts({ 'posts/bad.mdx': `${BAD}\n<Note title="피커">{1 + 1}</Note>\n` });
    const { status, output } = site.run('node', 'compile.js', 'posts/bad.mdx');
    expect(output.match(/posts\/bad\.mdx:\d+:\d+/g)).toEqual(['posts/bad.mdx:7:5', 'posts/bad.mdx:9:7']);
    expect(status).toBe(1);
    site.run('gate', 'check', '--fix');
    expect(site.run('node', 'compile.js', 'posts/bad.mdx')).toEqual({
      status: 0,
      output: expect.stringContaining('여기서 picker를 연다.'),
    });
  });

  test.each([
    ['md', 'dist/posts.json'],
    ['mdx', 'dist/pages.json'],
  ])('Velite fails on a bad .%s post, drops none, and passes once it is fixed', (extension, data) => {
    site.setPosts({ [`posts/bad.${extension}`]: BAD, [`posts/good.${extension}`]: `${FRONT_MATTER}좋다.\n` });
    const { status, output } = site.run('velite', 'build');
    expect(output).toContain(`posts/bad.${extension}:7:5 error 피커 → picker`);
    expect([status, JSON.parse(site.read(data)).length]).toEqual([1, 2]);
    site.run('gate', 'check', '--fix');
    expect(site.run('velite', 'build').status).toBe(0);
    expect(site.read(data)).toContain('여기서 picker를 연다.');
  });

  test('remark-cli fails on a bad post, says so once, and passes once it is fixed', () => {
    site.setPosts({ 'posts/bad.md': BAD });
    const remark = (plugin = 'loanword-gate') =>
      site.run('remark', 'posts', '--use', plugin, '--no-stdout', '--no-color');
    const { status, output } = remark();
    expect(output).toMatch(
      /^posts\/bad\.md\n7:5-7:7 +error +피커 → picker.* rule +loanword-gate\n9:7-9:9 +error .*\n\n✖ 2 errors\n$/,
    );
    expect(status).toBe(1);
    expect(remark('loanword-gate=failOn:"never"')).toEqual({
      status: 0,
      output: expect.stringContaining('2 warnings'),
    });
    site.run('gate', 'check', '--fix');
    expect(remark()).toEqual({ status: 0, output: 'posts/bad.md: no issues found\n' });
  });
});

describe('Astro 7 on Node 24', () => {
  const site = project('astro', 'node-24')();
  test('runs on Node 24', () => expect(site.run('node', '--version').output).toMatch(/^v24\./));
  astroTests(site);
});
