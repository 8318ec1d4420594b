// Renders each way of writing a heading's id, before and after an edit of its text, and records which ids survive.
// test/project/renderer.test.ts holds the gate to that record. Arguments narrow the run to these renderers.
// Needs hugo, jekyll, mkdocs, mdbook, quarto and pandoc on the path, and a folder, given as --modules, in which
// vitepress, @docusaurus/mdx-loader, @astrojs/markdown-remark and @markdoc/markdoc are installed.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { REAL_SITES } from './renderers.ts';

const RECORD = 'test/fixtures/heading-ids.json';

const ENDINGS = [
  '',
  ' {#pick}',
  '  {#Pick_a-1}  ',
  '\t{#pick}',
  '{#pick}',
  '\u00A0{#pick}',
  ' {#1-use}',
  ' {#12}',
  ' {#_pick}',
  ' {#-pick}',
  ' {#pick_}',
  ' {#a__b__c}',
  ' {#a-_b_-c}',
  ' {#a--b}',
  ' {#a.b}',
  ' {#a:b}',
  ' {#고르기}',
  ' {#pick-고르기}',
  ' {#}',
  ' {#two words}',
  ' { #pick }',
  ' {#pick }',
  ' {#pick .wide}',
  ' {.wide #pick}',
  ' {.wide}',
  ' {#pick}{.wide}',
  ' {id="pick"}',
  ' {: #pick}',
  ' {:#pick}',
  ' {: .wide #pick }',
  ' \\{#pick}',
  ' {#pick} ##',
  ' ## {#pick}',
  ' {#pick} 끝',
  ' {#pick} <!-- note -->',
  ' <!-- note --> {#pick}',
  ' `code` {#pick}',
  ' `code`{#pick}',
  ' **bold** {#pick}',
  ' **bold**{#pick}',
  ' [link](https://example.com){#pick}',
  ' {a} {#pick}',
  ' { {#pick}',
  ' {/*pick*/}',
  ' {/* #pick */}',
  ' {/*#pick*/}',
  ' [[pick]]',
  '\n{: #pick}',
  '\n{:#1-use}',
  '\n{: #고르기}',
  '\n{: .wide #pick }',
  '\n{: id="pick"}',
  '\n{#pick}',
  ' {% #pick %}',
  '{% .wide #pick %}',
];
const FORMS = [
  ...ENDINGS.map((ending) => `## 피커${ending}`),
  '피커 {#pick}\n---',
  '피커\n---\n{: #pick}',
  '앞줄\n피커 {#pick}\n---',
  '> ## 피커 {#pick}',
  '- ## 피커 {#pick}',
];

/** Each piece gets words and ids of its own, since renderers number the ids that repeat. */
function numbered(form: string, index: number, word: string): string {
  return form.replace(/(?<=[pP]ick|use|고르기)/, `${index}`).replace('피커', `${word} n${index}`);
}

function idIn(html = ''): string | undefined {
  return /<(?:h2|section)\b[^>]*\sid="([^"]+)"/.exec(html)?.[1];
}

const { values, positionals } = parseArgs({
  options: { modules: { type: 'string', default: '.' } },
  allowPositionals: true,
});
const record = JSON.parse(readFileSync(RECORD, 'utf8')) as { sites: Record<string, unknown> };

for (const [name, { files, page, render }] of Object.entries(REAL_SITES)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  // Liquid stops the whole build at a tag that it does not know.
  const forms = FORMS.filter((form) => name !== 'jekyll' || !form.includes('{%'));
  const renderWith = (word: string): Promise<string[]> =>
    render(
      forms.map((form, index) => numbered(form, index, word)),
      values.modules,
    );
  const [before, after] = [await renderWith('피커'), await renderWith('picker')];
  if (before.length !== forms.length)
    throw new Error(`${name} gave ${before.length} of ${forms.length} pieces`);
  const kept = forms.filter(
    (_, at) => idIn(before[at]) !== undefined && idIn(before[at]) === idIn(after[at]),
  );
  record.sites[name] = { files, page, kept };
  console.log(`${name} keeps ${kept.length} of ${forms.length} ids`);
}
writeFileSync(RECORD, `${JSON.stringify({ forms: FORMS, sites: record.sites }, undefined, 2)}\n`);
