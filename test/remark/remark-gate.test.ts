import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import remarkDirective from 'remark-directive';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { VFile } from 'vfile';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { openGate } from '../../src/project/open-gate.ts';
import remarkGate, * as wholeModule from '../../src/index.ts';
import { habitPosts, makeSite, PICKER_RULE } from '../support/site.ts';

vi.mock('../../src/project/open-gate.ts', { spy: true });

const stderr = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
const printed = () => stderr.mock.calls.map(([text]) => text).join('');
beforeEach(() => void vi.clearAllMocks());

async function run(input, options = {}, extensions = []) {
  const file = new VFile(input);
  const processor = unified()
    .use(remarkParse)
    .use(extensions)
    .use(remarkGate, { lang: 'en', ...options });
  await processor.run(processor.parse(file), file);
  return file;
}

const onDisk = (site, path) => ({ cwd: site.root, path, value: readFileSync(join(site.root, path)) });
const places = async (input, options = {}, extensions = []) =>
  (await run(input, { failOn: 'never', ...options }, extensions)).messages.map(
    ({ line, column }) => `${line}:${column}`,
  );

const BAD = '여기서 피커를 연다.\n';
const QUOTED = '그는 "피커를 연다"고 했다.\n';
const POST = `---
title: 피커 이야기
---

# 로더

😀 새 로더를 만들고 피커를 연다. ${QUOTED}
| 이름 | 설명 |
| - | - |
| \`피커\` | 그 피커다 |

$$
피커
$$

:::note
여기도 피커가 있다.[^a] ~~피커는 없다~~
:::

[^a]: 각주의 피커.
`;

describe('the plugin and the command agree', () => {
  test.each([
    ['no extensions', 'new.md', POST, []],
    ['many extensions', 'new.md', POST, [remarkGfm, remarkFrontmatter, remarkMath, remarkDirective]],
    ['a BOM and CRLF', 'new.md', `\uFEFF${POST.replaceAll('\n', '\r\n')}`, [remarkGfm]],
    ['decomposed Hangul', 'new.md', POST.normalize('NFD'), []],
    ['MDX', 'new.mdx', `${POST}\n<A b="피커">그 피커다 {'피커'}</A>\n`, [remarkMdx]],
    ['MDX read by the site as Markdown', 'new.mdx', `${POST}\n<A b="피커">그 피커다 {'피커'}</A>\n`, []],
  ])('with %s', async (_, path, source, extensions) => {
    const site = makeSite({ ...habitPosts(['loader']), '.gate.yml': PICKER_RULE, [path]: source });
    const { messages } = await run(onDisk(site, path), { failOn: 'never' }, extensions);
    const findings = site.findings([path]);
    expect(new Set(findings.map(({ source }) => source))).toEqual(new Set(['rule', 'model']));
    expect(messages).toMatchObject(
      findings.map(({ line, column, text, replacement, source, severity, reason }) => ({
        line,
        column,
        actual: text,
        expected: [replacement],
        ruleId: source,
        source: 'loanword-gate',
        fatal: severity === 'error',
        reason: `${text} → ${replacement}: ${reason}`,
      })),
    );
  });
});

describe('places', () => {
  const saved = `---\ntitle: 글\n---\n\n${BAD}`;
  test.each([
    ['stripped and trimmed', saved, BAD.trim(), ['5:5']],
    ['blanked', saved, `   \n       \n   \n\n${BAD}`, ['5:5']],
    ['stripped, with an import added', saved, `import A from 'a';\n\n${BAD}`, ['5:5']],
    ['stripped of TOML and CRLF', `+++\r\na = 1\r\n+++\r\n${BAD}`, BAD, ['4:5']],
    ['trimmed', `\n\n${BAD}`, BAD.trim(), ['3:5']],
    ['all front matter', '---\ntitle: 피커\n---\n', '', ['2:8']],
    ['a field of the front matter', '---\ntitle: >\n  그\n  피커\n---\n\n글이다.', '그 피커', ['4:3']],
    ['an unsaved edit', saved, saved.replace('\n\n', '\n\n\n\n'), ['7:5']],
    ['an unsaved fix', saved, saved.replace('피커', 'picker'), []],
    ['another text', saved, '그 피커다.', ['1:3']],
  ])('of a text that is %s', async (_, onDisk, value, expected) => {
    const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': onDisk });
    expect(await places({ path: join(site.root, 'a.md'), value })).toEqual(expected);
  });

  test('cover the word', async () => {
    const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': `\n${BAD}` });
    expect((await run(onDisk(site, 'a.md'), { failOn: 'never' })).messages[0].place).toEqual({
      start: { line: 2, column: 5, offset: 5 },
      end: { line: 2, column: 7, offset: 7 },
    });
  });
});

describe('which site and which files', () => {
  const config = `include: [posts]\nexclude: [posts/drafts]\nguides: [posts/style.md]\n${PICKER_RULE}`;
  test.each([
    ['posts/a.md', ['1:5']],
    ['posts/not/on/disk.md', ['1:5']],
    [undefined, ['1:5']],
    ['posts/drafts/a.md', []],
    ['posts/style.md', []],
    ['posts/a.txt', []],
    ['README.md', []],
  ])('%s', async (path, expected) => {
    const site = makeSite({ '.gate.yml': config, 'posts/style.md': BAD, 'posts/a.md': BAD });
    expect(await places({ cwd: site.root, path, value: BAD })).toEqual(expected);
  });

  test('a text without a path is MDX if the site parsed it so', async () => {
    const site = makeSite({ '.gate.yml': PICKER_RULE });
    const input = { cwd: site.root, value: `export const a = '그 피커다';\n\n    ${BAD}` };
    expect(await places(input, {}, [remarkMdx])).toEqual(['3:9']);
  });

  test('each file has its own site, unless cwd names one', async () => {
    const site = makeSite({
      'a/.gate.yml': PICKER_RULE,
      'a/x.md': BAD,
      'b/.gate.yml': 'keep: [피커]',
      'b/x.md': BAD,
    });
    expect(await places(onDisk(site, 'a/x.md'))).toEqual(['1:5']);
    expect(await places(onDisk(site, 'b/x.md'))).toEqual([]);
    for (const cwd of [join(site.root, 'a'), pathToFileURL(join(site.root, 'a'))])
      expect(await places(onDisk(site, 'b/x.md'), { cwd })).toEqual(['1:5']);
  });

  test('a site reached through a link keeps its config', async () => {
    const site = makeSite({
      'real/.gate.yml': `exclude: [b.md]\n${PICKER_RULE}`,
      'real/a.md': BAD,
      'real/b.md': BAD,
    });
    symlinkSync(join(site.root, 'real'), join(site.root, 'link'));
    expect(await places(onDisk(site, 'link/a.md'))).toEqual(['1:5']);
    expect(await places(onDisk(site, 'link/b.md'))).toEqual([]);
  });

  test('without config or git, habit comes from the whole working folder', async () => {
    const site = makeSite({ ...habitPosts(['loader']), 'new/a.md': '이번에는 로더를 만든다.\n' });
    expect(await places(onDisk(site, 'new/a.md'))).toEqual(['1:6']);
  });
});

describe('a text without its path', () => {
  const SAVED = `---\ntitle: 글\n---\n\n${BAD}`;
  const madeUp = 'content/blog/_mdx_bundler_entry_point-3b3d172e-2d57.mdx';
  const fromContentlayer = (sourceFilePath) => ({ data: { rawDocumentData: { sourceFilePath } } });
  const siteWith = (files) => makeSite({ '.gate.yml': `include: [content]\n${PICKER_RULE}`, ...files });
  const failure = (site, input) =>
    run({ cwd: site.root, ...input }).then(
      () => undefined,
      ({ message }) => message.split(' error ')[0],
    );

  describe.each([
    ['Contentlayer, as Markdown', SAVED, fromContentlayer('blog/글.md')],
    ['Contentlayer, as MDX', SAVED, { path: madeUp, ...fromContentlayer('blog/글.md') }],
    ['mdx-bundler', SAVED, { path: madeUp }],
    ['next-mdx-remote', `\n${BAD}`, {}],
  ])('from %s', (_, value, input) => {
    test.each([
      ['a clean file', (text) => text],
      ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ])('is the saved post, with its baseline, in %s', async (_, spelt) => {
      const site = siteWith({
        'content/blog/글.md': `\uFEFF${spelt(SAVED)}`,
        'archive/blog/글.md': spelt(SAVED),
      });
      const given = { value: spelt(value), ...input };
      expect(await failure(site, given)).toBe('content/blog/글.md:5:5');
      site.gate(['baseline']);
      expect(await failure(site, given)).toBeUndefined();
    });

    test('is left alone if the config leaves it out', async () => {
      const site = siteWith({ 'drafts/blog/글.md': SAVED });
      expect(await failure(site, { value, ...input })).toBeUndefined();
    });

    test('is still checked if it is no saved post, and is found once it is', async () => {
      const site = siteWith({
        'content/blog/글.md': '다른 글이다.\n',
        'content/broken.md': Buffer.from([0xff]),
      });
      expect(await failure(site, { value, ...input })).toMatch(/^untitled\.md:/);
      site.write({ 'content/blog/글.md': SAVED });
      expect(await failure(site, { value, ...input })).toBe('content/blog/글.md:5:5');
    });
  });

  test('is told from a post with the same Korean', async () => {
    const site = siteWith({ 'content/a.md': `${SAVED}\nv1\n`, 'content/b.md': `${SAVED}\nv2\n` });
    expect(await failure(site, { value: `${BAD}\nv2\n` })).toBe('content/b.md:5:5');
  });

  test("is told from its copy by Contentlayer's path, however the name is composed", async () => {
    const site = siteWith({ 'content/새글.md': SAVED, 'content/가/글.md': SAVED, 'content/나/글.md': SAVED });
    const input = fromContentlayer('나/글.md'.normalize('NFD'));
    expect(await failure(site, { value: SAVED, ...input })).toBe('content/나/글.md:5:5');
  });

  test('is no post if Contentlayer has it from a data file', async () => {
    expect(await failure(siteWith({}), { value: BAD, ...fromContentlayer('me.json') })).toBeUndefined();
  });
});

describe('a long-lived process', () => {
  test('opens a site once for all its files and processors', async () => {
    const posts = habitPosts(['loader']);
    const site = makeSite({ ...posts, '.gate.yml': PICKER_RULE });
    await Promise.all(Object.keys(posts).map((path) => run(onDisk(site, path))));
    await run(onDisk(site, 'posts/old-0.md'));
    expect(openGate).toHaveBeenCalledTimes(1);
  });

  test('follows the config, a broken one, and the baseline', async () => {
    const site = makeSite({ '.gate.yml': 'keep: [피커]', 'a.md': BAD });
    const check = () => places(onDisk(site, 'a.md'));
    expect(await check()).toEqual([]);
    site.write({ '.gate.yml': 'term: []' });
    await expect(check()).rejects.toThrow(/^loanword-gate: \.gate\.yml:1: /);
    site.write({ '.gate.yml': PICKER_RULE });
    expect(await check()).toEqual(['1:5']);
    site.gate(['baseline']);
    expect(await check()).toEqual([]);
    rmSync(join(site.root, '.gate'), { recursive: true });
    expect(await check()).toEqual(['1:5']);
  });

  test.each(['style.md', 'a.md'])('opens the site again once %s is saved', async (path) => {
    const site = makeSite({ '.gate.yml': 'guides: [style.md]', 'style.md': '', 'a.md': BAD });
    await places(onDisk(site, 'a.md'));
    await new Promise((resolve) => setTimeout(resolve, 50));
    site.write({ [path]: '새 글이다.\n' });
    await Promise.all([places(onDisk(site, 'a.md')), places(onDisk(site, 'a.md'))]);
    expect(openGate).toHaveBeenCalledTimes(2);
  });
});

describe('failing and printing', () => {
  const error = (line) => `a.md:${line}:5 error 피커 → picker: rule in .gate.yml:2 [loanword-gate]`;
  const warning =
    'a.md:3:5 warning 피커 → picker: rule in .gate.yml:2; not auto-fixed: it is in quotation marks [loanword-gate]';

  test.each([
    [{}, [error(1), error(5)], [warning]],
    [{ quiet: true }, [error(1), error(5)], []],
    [{ failOn: 'warning' }, [error(1), warning, error(5)], []],
    [{ failOn: 'never' }, [], [error(1), warning, error(5)]],
  ])('%j', async (options, thrown, shown) => {
    const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': [BAD, QUOTED, BAD].join('\n') });
    const failure = await run(onDisk(site, 'a.md'), options).then(
      () => [],
      ({ message }) => message.split('\n'),
    );
    expect(failure).toEqual(thrown);
    expect(printed()).toBe(shown.map((line) => `${line}\n`).join(''));
  });

  test('prints the warnings of a post that is compiled twice only once', async () => {
    const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': `\n\n${QUOTED}` });
    for (const _ of ['server', 'browser']) await run(onDisk(site, 'a.md'));
    expect(printed()).toBe(`${warning}\n`);
  });

  test('works when it is given as a whole module, as `require` gives it', async () => {
    const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': BAD });
    const processor = unified()
      .use(remarkParse)
      .use([{ ...wholeModule }]);
    const file = new VFile(onDisk(site, 'a.md'));
    await expect(processor.run(processor.parse(file), file)).rejects.toThrow('a.md:1:5');
  });

  test('speaks Korean, and keeps control characters out of the terminal', async () => {
    const site = makeSite({ '.gate.yml': `${PICKER_RULE}    reason: "a\\e[2Jb"` });
    await expect(run({ cwd: site.root, value: BAD }, { lang: 'ko' })).rejects.toThrow(
      /^untitled\.md:1:5 오류 .*a\\u001b\[2Jb/,
    );
  });

  test("Astro's dev server prints errors and still gets the post", async () => {
    const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': BAD });
    await run({ ...onDisk(site, 'a.md'), data: { astro: {} } });
    expect(printed()).toBe(`${error(1)}\n`);
  });

  test.each([
    [{ terms: [] }, 'unknown option "terms"'],
    [{ failOn: 'warnings' }, 'the option failOn must be one of error, warning, never'],
    [{ allowedOrigins: 'x' }, 'the option allowedOrigins must be a list of origins'],
    [{ cwd: 'no-such-folder' }, 'no-such-folder: no such file or folder'],
  ])('refuses %j', async (options, message) => {
    await expect(run(BAD, options)).rejects.toThrow(`loanword-gate: ${message}`);
  });
});

test('remarkCandidates needs no argument', () => {
  const file = new VFile('`피커`와 로더를 cache에 둔다.');
  const processor = unified().use(remarkParse).use(wholeModule.remarkCandidates);
  processor.runSync(processor.parse(file), file);
  expect(file.data.loanwords.words).toMatchObject({
    candidates: [{ text: '로더', tail: '를' }],
    english: [{ text: 'cache' }],
  });
});
