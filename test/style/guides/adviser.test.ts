import { expect, test } from 'vitest';
import { parseFast } from '../../../src/markdown/parse-fast.ts';
import { adviserOf } from '../../../src/style/guides/adviser.ts';
import { loadLexicon } from '../../../src/terms/lexicon/load.ts';

const reader = { parse: parseFast, lexicon: loadLexicon() };
const loader = { english: 'loader', hangul: ['로더'], korean: [], isName: false };

test.each([
  ['로더는 영어로 쓴다.', ['loader'], ['로더']],
  ['loader 대신 로더로 쓴다.', ['로더'], ['loader']],
])('%s', (source, wanted, unwanted) => {
  expect(adviserOf([{ path: 'guide.md', source }], reader)(loader)).toMatchObject([{ wanted, unwanted }]);
});
