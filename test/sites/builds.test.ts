import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { npm, pack, withPath } from '../support/built-package.ts';
import { ENV, habitPosts, PICKER_RULE } from '../support/site.ts';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'gate-sites-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

let tarball: string;
beforeAll(() => void (tarball = pack(scratch)));

const FRONT_MATTER = '---\ntitle: Notes\ndraft: false\n---\n\n\n';
const BAD = `${FRONT_MATTER}여기서 피커를 연다.\n\n그리고 그 피커를 닫는다.\n`;

/** A copy of the project with its locked dependencies and the packed gate. */
function project(name: string) {
  const root = join(scratch, name);
  const bin = join(root, 'node_modules/.bin');
  beforeAll(() => {
    for (const folder of ['astro', name]) cpSync(join('test/sites', folder), root, { recursive: true });
    npm(['ci'], root);
    npm(['install', '--save-dev', tarball], root);
    writeFileSync(join(root, '.gate.yml'), `include: [posts]\n${PICKER_RULE}`);
  });
  return {
    has: (path: string) => existsSync(join(root, path)),
    read: (path: string) => readFileSync(join(root, path), 'utf8'),
    setPosts(posts: Record<string, string>) {
      for (const folder of ['posts', 'dist']) rmSync(join(root, folder), { recursive: true, force: true });
      mkdirSync(join(root, 'posts'));
      for (const [path, text] of Object.entries(posts)) writeFileSync(join(root, path), text);
    },
    run(program: string, ...args: string[]) {
      const env = { ...ENV, ...withPath(bin) };
      const { status, stdout, stderr } = spawnSync(program, args, { cwd: root, env, encoding: 'utf8' });
      return { status, output: stdout + stderr };
    },
  };
}

function astroTests(site: ReturnType<typeof project>) {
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
  const site = project('node-20');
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
    // As Next.js does, once its config has started Velite.
    const framework = "import('velite').then(({ build }) => build()).then(() => process.exit(0))";
    expect(site.run('node', '-e', framework).status).toBe(1);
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
  const site = project('node-24');
  test('runs on Node 24', () => expect(site.run('node', '--version').output).toMatch(/^v24\./));
  astroTests(site);
});
