import { describe, expect, it } from 'vitest';
import { retrieved } from '../../training/model/reader-examples.ts';
import { verdictOf } from '../../training/model/reader-verdict.ts';
import { trainReader } from '../../training/model/reader.ts';
import {
  encodeExcerpt,
  EXCERPT_LENGTH,
  EXCERPT_VOCABULARY,
} from '../../src/decide/model/excerpt-features.ts';
import { readExcerpt } from '../../src/decide/model/excerpt-reader.ts';

const wordOf = (hangul: string, english: string) => ({ hangul, english, variants: [], isName: false });
const excerptOf = (text: string) => ({ path: 'guide.md', line: 1, text, context: [], namesWord: true });
const parser = wordOf('파서', 'parser');

describe('encodeExcerpt', () => {
  const ids = encodeExcerpt(excerptOf('파서 대신 parser를 쓴다.'), parser);

  it('gives the same ids for another word', () => {
    expect(encodeExcerpt(excerptOf('훅 대신 hook을 쓴다.'), wordOf('훅', 'hook'))).toEqual(ids);
  });

  it('gives other ids for the reverse rule', () => {
    expect(encodeExcerpt(excerptOf('parser 대신 파서를 쓴다.'), parser)).not.toEqual(ids);
  });

  it('stays within the input of the model', () => {
    const long = encodeExcerpt(excerptOf('파서는 영어로 쓴다. '.repeat(5000)), parser);
    expect(long.length).toBeLessThanOrEqual(EXCERPT_LENGTH);
    expect(long.filter((id) => id >= 1 && id < EXCERPT_VOCABULARY)).toEqual(long);
  });
});

it('computes the forward pass', () => {
  const weights = {
    width: 2,
    embedding: Float32Array.of(0, 0, 1, -3),
    hiddenBias: Float32Array.of(0, 1),
    output: Float32Array.of(Math.LN2, 0, 0, 9, 9, 0),
    outputBias: new Float32Array(3),
  };
  expect(readExcerpt(weights, [1, 0])).toEqual([0.5, 0.25, 0.25].map((chance) => expect.closeTo(chance)));
});

describe('the trained reader', () => {
  const weights = trainReader();

  it('ignores padding', () => {
    expect([...weights.embedding.slice(0, weights.width)]).toEqual(Array(weights.width).fill(0));
  });

  it.each([
    ['파서는 영어로 쓴다.', 'english'],
    ['파서는 영어로 쓰지 않는다.', 'hangul'],
    ['- 파서 → parser', 'english'],
    ['- parser → 파서', 'hangul'],
    ['기술 용어는 음차하지 않는다.', 'english'],
    ['기술 용어는 음차하지 않는다. 단, 파서와 데이터는 예외', 'hangul'],
    ['훅은 영어로, 파서는 한글로 쓴다.', 'hangul'],
    ['| 원문 | 번역 |\n|-|-|\n| parser | 구문 분석기 |', 'hangul'],
    ['| 금지 | 권장 |\n|-|-|\n| 파서 | 구문 분석기 |', 'silent'],
    ['파서와 parser 둘 다 괜찮다.', 'silent'],
  ])('reads %j as %s', (source, stance) => {
    expect(verdictOf(weights, retrieved({ path: 'guide.md', source }, parser), parser)).toBe(stance);
  });
});
