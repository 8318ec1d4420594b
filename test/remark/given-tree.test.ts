import fc from 'fast-check';
import type { Paragraph, Root, Text } from 'mdast';
import remarkDirective from 'remark-directive';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { VFile } from 'vfile';
import { expect, test, vi } from 'vitest';
import remarkGate, { remarkCandidates } from '../../src/index.ts';
import { parseReference } from '../../src/markdown/parse-reference.ts';
import { fittingTree } from '../../src/remark/given-tree.ts';
import { find } from '../markdown/read.ts';
import { ALL } from '../markdown/samples.ts';
import { makeSite, PICKER_RULE } from '../support/site.ts';

vi.mock('../../src/markdown/parse-reference.ts', { spy: true });

const bare = unified().use(remarkParse);
const gfm = bare().use(remarkGfm).use(remarkFrontmatter, ['yaml', 'toml']);
const mdx = gfm().use(remarkMdx);
const extended = gfm().use(remarkMath).use(remarkDirective);

const MATTER = '---\ntitle: 제목\n---\n\n';
const BODY = '# 제목\n\n새 **피커**와 [`a` 값](/a)\n\n- [x] 하나\n  > 둘 &amp; 셋\n\n```js\na\n```\n\n끝\n';

test('both plugins read the tree that they are given, without a parse of their own', async () => {
  const site = makeSite({ '.gate.yml': PICKER_RULE, 'a.md': `${MATTER}# 피커\n` });
  const file = new VFile({ cwd: site.root, path: 'a.md', value: '# 피커' });
  const tree = bare.parse(file);
  remarkCandidates()(tree, file);
  await remarkGate({ failOn: 'never', quiet: true })(tree, file);
  expect(file.data.loanwords?.prose.blocks.map(({ text }) => text)).toEqual(['제목', '피커']);
  expect(file.messages.map(({ line, column }) => [line, column])).toEqual([[5, 3]]);
  // A fix is another text, and trying one does take a parse.
  expect(vi.mocked(parseReference).mock.calls.filter(([, , detail]) => detail === 'outline')).toEqual([]);
});

test.each([
  ['plain remark', bare.parse(MATTER + BODY), MATTER + BODY, false],
  ['a body without its front matter', gfm.parse(BODY.trim()), MATTER + BODY, false],
  ['a table', gfm.parse('|a|값|\n|-|-|\n|b|'), '|a|값|\n|-|-|\n|b|', false],
  ['MDX', mdx.parse(`<A b={1}>\n${BODY}</A>`), `<A b={1}>\n${BODY}</A>`, true],
])('takes the tree of %s', (_, tree, source, isMdx) => {
  expect(fittingTree(tree, source, isMdx)).toBeDefined();
});

const phrasing = (tree: Root) => (tree.children[1] as Paragraph).children;

test.each<[string, (tree: Root) => unknown]>([
  ['removed the title', (tree) => tree.children.shift()],
  ['removed the last paragraph', (tree) => tree.children.pop()],
  ['removed a word', (tree) => phrasing(tree).splice(1, 1)],
  ['added a node', (tree) => tree.children.push({ type: 'thematicBreak' })],
  ['reordered the nodes', (tree) => tree.children.reverse()],
  ['rewritten a word', (tree) => ((phrasing(tree)[0] as Text).value = '헌 ')],
  ['rendered the code', (tree) => Object.assign(tree.children[3]!, { type: 'html' })],
])('refuses a tree in which a plugin has %s', (_, change) => {
  const tree = gfm.parse(BODY);
  change(tree);
  expect(fittingTree(tree, BODY, false)).toBeUndefined();
});

test('a tree that is taken gives the words and locks of the reference, whatever grammar made it', () => {
  const piece = fc.constantFrom(...ALL.flatMap(([source]) => source.split(/(?<=\s)/)));
  const text = fc.oneof(
    fc.constantFrom(...ALL.map(([source]) => source)),
    fc.array(piece, { maxLength: 12, size: 'max' }).map((pieces) => pieces.join('')),
  );
  let taken = 0;
  const property = fc.property(
    text,
    fc.constantFrom(bare, gfm, mdx, extended),
    fc.constantFrom('markdown', 'mdx'),
    (source, parser, syntax) => {
      let given: Root;
      try {
        given = parser.parse(source);
        parseReference(source, syntax);
      } catch {
        return;
      }
      const tree = fittingTree(given, source, syntax === 'mdx');
      if (!tree) return;
      taken++;
      expect(find(/\S/gu, source, syntax, () => tree)).toEqual(find(/\S/gu, source, syntax, parseReference));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(taken).toBeGreaterThan(400);
});
