import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint } from '../../scripts/verify/fingerprint.ts';
import { checkedPosts, fakeModel, gateOf } from '../support/gate.ts';
import { PICKER_RULE } from '../support/site.ts';

const config = `${PICKER_RULE}  - { use: PR, not: 풀 리퀘스트, reads: 피알 }\n`;
/** Only its rules decide. */
const gate = gateOf({}, { config, ...fakeModel(() => 0) });
const fixed = async (source: string) => (await checkedPosts(gate, { 'a.md': source }, { fix: true }))[0]!;

const word = fc.constantFrom(
  '피커',
  '피커를',
  '피커의 값',
  '풀 리퀘스트를',
  '스피커',
  '연다.',
  '창',
  '🎉',
  'a',
);
const WRAPS = [
  '@',
  '@',
  '@',
  '**@**',
  '_@_',
  '~~@~~',
  '`@`',
  '[@](./@.md)',
  '[@]',
  '![@](a.png)',
  '<b title="@">@</b>',
];
const MORE_WRAPS = [
  '$@$',
  '{{ @ }}',
  '<!-- @ -->',
  '"@"',
  '(@)',
  '<@>',
  '종류:@',
  '&amp;@',
  '\\*@',
  'https://a.example/@',
];
const inline = fc
  .tuple(word, fc.constantFrom(...WRAPS, ...MORE_WRAPS), fc.constantFrom(' ', ' ', ' ', ', ', ''))
  .map(([text, wrap, gap]) => wrap.replaceAll('@', text) + gap);
const line = fc.array(inline, { minLength: 1, maxLength: 5 }).map((parts) => parts.join('').trimEnd());
const BLOCKS = [
  '@',
  '@\n@',
  '> @',
  '- @\n  - @',
  '## @',
  '## @ {#id}',
  '@\n---',
  '```\n@\n```',
  '| @ |\n| - |\n| @ |',
];
const block = fc
  .tuple(
    line,
    fc.constantFrom(...BLOCKS, '[피커]: ./피커.md', '[^1]: @', '<div>\n@\n</div>', ':::tip\n@\n:::'),
  )
  .map(([text, shape]) => shape.replaceAll('@', () => text));
const post = fc
  .tuple(fc.array(block, { minLength: 1, maxLength: 4 }), fc.constantFrom('\n', '\r\n'))
  .map(([blocks, ending]) => `${blocks.join('\n\n')}\n`.replaceAll('\n', ending));

const withoutTerms = (text: string) => text.replace(/(?:피커|picker|풀 리퀘스트|PR)[을를]?/g, '@');

test('a fix changes only its words, keeps the tree, settles, and does the same in decomposed Hangul', async () => {
  let edited = 0;
  const property = fc.asyncProperty(post, async (source) => {
    const result = await fixed(source);
    if (result.source !== source) edited++;
    expect(withoutTerms(result.source)).toBe(withoutTerms(source));
    expect(fingerprint(result.source, false)).toEqual(fingerprint(source, false));
    expect((await fixed(result.source)).rounds).toBe(0);
    expect((await fixed(source.normalize('NFD'))).source.normalize('NFC')).toBe(result.source);
  });
  await fc.assert(property, { seed: 4, numRuns: 300, examples: [['종류:🎉피커\n']] });
  expect(edited).toBeGreaterThan(50);
});

test.each([
  ['## 피커', 'a heading id'],
  ['[글](./피커.md)', 'a link'],
  ['`피커`', 'code'],
  ['$x_{피커}$', 'maths'],
  ['<a href="피커">글</a>', 'an attribute'],
  ['<피커>', 'structure'],
  ['{{ 피커 }}', 'a template tag'],
])('the fingerprint notices a replacement in %s, which is %s', (source) => {
  expect(fingerprint(source.replace('피커', 'picker'), false)).not.toEqual(fingerprint(source, false));
});
