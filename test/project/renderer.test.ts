import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { locate } from '../../src/markdown/block.ts';
import { extractProse } from '../../src/markdown/extract.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { syntaxOf } from '../../src/markdown/parse-dialect.ts';
import type { Renderer, Syntax } from '../../src/markdown/types.ts';
import { renderersFor } from '../../src/project/renderer.ts';
import record from '../fixtures/heading-ids.json' with { type: 'json' };
import { makeSite, PICKER_RULE } from '../support/site.ts';

function detect(files: Record<string, string>, page = 'docs/a.md', below = '') {
  const { root } = makeSite(files);
  return renderersFor({ root: join(root, below), isInGit: '.git/HEAD' in files }, join(root, page));
}

function isEditable(source: string, renderers: readonly Renderer[], syntax: Syntax = 'markdown') {
  const { blocks } = extractProse(parseFast(source, syntax), source, syntax, () => renderers);
  const block = blocks.find(({ text }) => text.includes('피커'))!;
  const start = block.text.indexOf('피커');
  return !locate(block, { start, end: start + 2 }).lock;
}

// `npm run verify:headings` makes the record from the real renderers.
describe.each(Object.entries(record.sites))('%s', (_, { files, page, kept }) => {
  test('a heading is edited only if the real renderer keeps its id, and the common form is', () => {
    const renderers = detect(files, page);
    for (const save of [
      (text: string) => text,
      (text: string) => `${text.normalize('NFD')}\n`.replaceAll('\n', '\r\n'),
    ]) {
      const edited = record.forms.filter((form) => isEditable(save(form), renderers, syntaxOf(page)));
      expect(edited.filter((form) => !(kept as string[]).includes(form))).toEqual([]);
      expect(edited[0]).toBe(kept[0]);
    }
  });
});

test('without a renderer in sight, `{#id}` is edited only in a form that every renderer of `{#id}` keeps', () => {
  const knowing = Object.values(record.sites)
    .map(({ kept }) => kept as string[])
    .filter((kept) => kept.includes('## 피커 {#pick}'));
  const edited = record.forms.filter((form) => isEditable(form, ['unknown']));
  expect(edited).toContain('## 피커 {#pick}');
  expect(edited.filter((form) => !knowing.every((kept) => kept.includes(form)))).toEqual([
    '## 피커 {/*pick*/}',
  ]);
});

test.each<[Renderer, Syntax, string, boolean]>([
  ['hugo', 'markdown', '## 피커{#1-use .wide}', true],
  ['jekyll', 'markdown', '## 피커\n{: #pick}', true],
  ['mkdocs', 'markdown', '## 피커 {: #pick }', true],
  ['vitepress', 'markdown', '## `{ a }` 피커 {#pick}', true],
  ['docusaurus-3.10', 'mdx', '## 피커 {/* #pick */}', true],
  ['docusaurus', 'mdx', '## 피커 {/* #pick */}', false],
  ['react.dev', 'mdx', '<A>\n  ## 피커 {/*pick*/}\n</A>', true],
  ['react.dev', 'markdown', '## 피커 {#pick}', false],
  ['doc-builder', 'mdx', '## 피커[[pick]]', true],
  ['unknown', 'mdx', '## 피커[[pick]]', false],
  ['unknown', 'mdx', '## 피커 {/*todo*/}', false],
  ['plain', 'markdown', '<h2 id="pick">피커</h2>', true],
  ['plain', 'markdown', '<h2 id="">피커</h2>', false],
  ['pandoc', 'pandoc', '## 피커 안내 {#pick}\n\n[피커  안내]를 본다.', false],
])('%s, %s: %j', (renderer, syntax, source, expected) => {
  expect(isEditable(source, [renderer], syntax)).toBe(expected);
});

test.each<[Record<string, string>, ...Renderer[]]>([
  [{ 'package.json': '{}', 'config.yml': 'a: b' }, 'unknown'],
  [{ 'config.toml': 'baseURL = "/"' }, 'hugo'],
  [{ 'config/_default/hugo.yaml': '' }, 'hugo'],
  [{ 'hugo.toml': '', 'config/_default/markup.yaml': 'attribute:\n  title: false' }, 'plain'],
  [{ '_config.yml': 'markdown: kramdown' }, 'jekyll'],
  [{ '_config.yml': 'markdown: GFM' }, 'plain'],
  [{ '_config.yml': '', 'package.json': '{ "dependencies": { "hexo": "7" } }' }, 'jekyll', 'plain'],
  [{ 'mkdocs.yml': 'markdown_extensions:\n  # - attr_list\n  - toc\nextra:\n  a: b' }, 'plain'],
  [{ 'mkdocs.yml': 'markdown_extensions: [toc, extra]' }, 'mkdocs'],
  [{ 'mkdocs.yml': 'INHERIT: base.yml', 'base.yml': 'markdown_extensions:\r\n  attr_list: null' }, 'mkdocs'],
  [{ 'mkdocs.yml': 'INHERIT: mkdocs.yml' }, 'plain'],
  [
    { 'docusaurus.config.ts': '', 'package.json': '{ "@docusaurus/core": "3.9.2", "@mdx-js/react": "3" }' },
    'docusaurus',
  ],
  [{ 'next.config.js': '', 'docs/.vitepress/config.ts': '' }, 'vitepress'],
  [{ 'next.config.js': '', 'plugins/remark-header-custom-ids.js': "'mdxTextExpression'" }, 'react.dev'],
  [{ 'docs/_toctree.yml': '' }, 'doc-builder'],
  [{ 'docs/conf.py': '' }, 'plain'],
])('knows the renderer of %j', (files, ...renderers) => {
  expect(detect(files)).toEqual(renderers);
});

test('looks above the site only within its repository', () => {
  expect(detect({ 'hugo.toml': '', '.git/HEAD': '' }, 'content/a.md', 'content')).toEqual(['hugo']);
  expect(detect({ 'hugo.toml': '' }, 'content/a.md', 'content')).toEqual(['unknown']);
});

test('the command fixes a heading by the renderer of its own folder', () => {
  const post = '## 피커 {#1-use}\n';
  const site = makeSite({
    '.gate.yml': PICKER_RULE,
    'a/hugo.toml': '',
    'a/post.md': post,
    'b/_config.yml': '',
    'b/post.md': post,
  });
  site.gate(['check', '--fix']);
  expect([site.read('a/post.md'), site.read('b/post.md')]).toEqual(['## picker {#1-use}\n', post]);
});
