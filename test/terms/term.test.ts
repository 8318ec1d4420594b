import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLexicon } from '../../src/runtime/embedded.ts';
import { formOf, kindOf, pluralOf, singularsOf, termNameOf, termOf, termsOf } from '../../src/terms/term.ts';
import { jamoDistance, typoFinder } from '../../src/terms/typos.ts';

const lexicon = loadLexicon();
const form = (text: string) => formOf(text, lexicon);

test.each([
  ['component', 'components'],
  ['library', 'libraries'],
  ['key', 'keys'],
  ['class', 'classes'],
  ['cache', 'caches'],
  ['branch', 'branches'],
  ['index', 'indexes'],
])('%s and %s lead to each other', (singular, plural) => {
  expect(pluralOf(singular)).toBe(plural);
  expect(singularsOf(plural)).toContain(singular);
});

test.each(['class', 'status', 'is', 'loader'])('%s is no plural', (word) => {
  expect(singularsOf(word)).toEqual([]);
});

test.each([
  ['loader', 'english'],
  ['로더', 'loanword'],
  ['컨네이너', 'loanword'],
  ['코드 리뷰', 'loanword'],
  ['사용자', 'korean'],
  ['환경 변수', 'korean'],
  ['데이터 구조', 'korean'],
])('the script of %s is %s', (text, script) => expect(form(text)).toEqual({ text, script }));

test.each([
  ['메소드', '메서드', 'spelling', 'method'],
  ['콜스택', '콜 스택', 'spacing', 'call stack'],
  ['데이터 베이스', '데이터베이스', 'spacing', 'database'],
  ['Java Script', 'JavaScript', 'spacing', 'JavaScript'],
  ['Github', 'GitHub', 'case', 'GitHub'],
  ['nextjs', 'Next.js', 'case', 'Next.js'],
  ['server', '서버', 'to-hangul', 'server'],
  ['components', '컴포넌트', 'to-hangul', 'component'],
  ['로더', 'loader', 'to-english', 'loader'],
  ['유저', '사용자', 'translation', 'user'],
  ['사용자', '유저', 'translation', 'user'],
  ['property', '속성', 'translation', 'property'],
])('%s to %s is %s, of the term %s', (written, wanted, kind, term) => {
  const pair = [form(written), form(wanted)] as const;
  expect([kindOf(...pair), termNameOf(...pair, lexicon)]).toEqual([kind, term]);
});

test('a term starts with its English, and has the standard spelling before the others', () => {
  const { id, isName, forms } = termOf('Method', lexicon);
  expect([id, isName, ...forms.slice(0, 3)]).toMatchObject([
    'method',
    false,
    { text: 'method', script: 'english' },
    { text: '메서드', script: 'loanword' },
    { text: '메소드', script: 'loanword' },
  ]);
  expect(forms).toContainEqual({ text: '방법', key: '방법', script: 'korean', isLoose: true });
});

test('a word that no list has is a term of one form', () => {
  expect(termOf('plinkster', lexicon)).toMatchObject({
    id: 'plinkster',
    isName: false,
    forms: [{ text: 'plinkster', script: 'english' }],
  });
});

test.each(['loader cache', 'LoaderCache'])('%s is spelt word by word', (english) => {
  expect(termOf(english, lexicon).forms).toContainEqual({
    text: '로더 캐시',
    key: '로더캐시',
    script: 'loanword',
  });
});

test.each([
  ['패스', ['path', 'pass']],
  ['libraries', ['library']],
  ['매개변수', ['parameter']],
  ['로더 캐시', ['loader cache']],
  ['javascript', ['JavaScript']],
])('%s may mean %j', (text, terms) => {
  expect(termsOf(form(text), undefined, lexicon).map(({ id }) => id)).toEqual(expect.arrayContaining(terms));
});

test.each([
  ['컨네이너', '컨테이너', 1, true],
  ['컨테너', '컨테이너', 2, true],
  ['컴포트', '컴포넌트', 3, true],
  ['스렏', '스레드', 1, true],
  ['캐쉬', '캐시', 1, true],
  ['쿠키', '캐시', 2, false],
  ['컨트롤러', '컨테이너', 5, false],
  ['데이터', '데이터베이스', 6, false],
  ['스레드', '스레드', 0, false],
])('%s is from %s by %i keys, and its typo: %s', (written, wanted, keys, isTypo) => {
  expect([jamoDistance(written, wanted), typoFinder([wanted])(written).length > 0]).toEqual([keys, isTypo]);
});

test('a long word is found again after any one syllable is dropped, or has two of its jamo changed', () => {
  const syllable = fc.integer({ min: 0xac00, max: 0xd7a3 });
  const word = fc.array(syllable, { minLength: 3, maxLength: 6 });
  fc.assert(
    fc.property(word, fc.nat(), syllable, (codes, place, other) => {
      const at = place % codes.length;
      const sameFinal = other - ((other - 0xac00) % 28) + ((codes[at] - 0xac00) % 28);
      const wanted = String.fromCharCode(...codes);
      for (const typo of [codes.toSpliced(at, 1), codes.with(at, sameFinal)]) {
        const written = String.fromCharCode(...typo);
        if (written !== wanted) expect(typoFinder([wanted])(written)).toEqual([wanted]);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the distance between two words is the same both ways', () => {
  const word = fc.string({ unit: fc.constantFrom(...'스렏레드컨테네값닭'), minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(word, word, (one, other) => jamoDistance(one, other) === jamoDistance(other, one)),
    { seed: 1 },
  );
});
