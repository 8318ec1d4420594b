import { expect, test } from 'vitest';
import { applyEdits } from '../../src/findings/edits/apply.ts';
import { unsafeFixes } from '../../src/findings/edits/unsafe.ts';
import { lineIndex } from '../../src/markdown/lines.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { parseReference } from '../../src/markdown/parse-reference.ts';
import { syntaxOf } from '../../src/markdown/parse-dialect.ts';
import cases from '../fixtures/markdown.json' with { type: 'json' };
import { find } from '../markdown/read.ts';

/** The one word of the cases, whole and not in a gloss. */
const PICKER = /(?<![가-힣]|picker\()피커(?!링| ?\(picker\))/gi;
/** These two are about bytes on disk and about git, which come before and after the text. */
const textual = cases.filter(({ id }) => !/^(07|09)/.test(id));
const withoutBom = (text: string) => text.replace(/^\uFEFF/, '');

test.each(textual)('$id', ({ filename, input, expected, findings }) => {
  const source = withoutBom(input);
  const syntax = syntaxOf(filename);
  const { pointAt } = lineIndex(source);
  for (const parse of [parseFast, parseReference]) {
    const edits = find(PICKER, source, syntax, parse).map(({ start, end }) => ({
      start,
      end,
      text: 'picker',
    }));
    const unsafe = unsafeFixes(
      source,
      syntax,
      edits.map((edit) => [edit]),
      parse,
    );
    expect(
      edits.map(({ start }, at) => ({ ...pointAt(start), action: unsafe.has(at) ? 'report' : 'fix' })),
    ).toEqual(findings);
    expect(
      applyEdits(
        source,
        edits.filter((_, at) => !unsafe.has(at)),
      ),
    ).toBe(withoutBom(expected));
  }
});
