import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../src/findings/edits/apply.ts';
import { locate } from '../../src/markdown/block.ts';
import { loadLexicon } from '../../src/runtime/embedded.ts';
import { compileRules } from '../../src/style/rules/compile.ts';
import { read } from '../markdown/read.ts';
import { ruleSet } from '../style/rules/apply.ts';

function fix(use: string, not: string, source: string) {
  const rules = compileRules([ruleSet([{ use, not: [not] }])], loadLexicon());
  const edits = read(source).blocks.flatMap((block) =>
    rules(block).flatMap((match) => {
      if (match.kind === 'keep') return [];
      const word = { ...locate(block, match), text: use };
      const { particle } = match;
      return typeof particle === 'object'
        ? [word, { ...locate(block, particle), text: particle.text }]
        : [word];
    }),
  );
  return applyEdits(source, edits);
}

const pairs = (lines: string) =>
  lines
    .trim()
    .split(/\s*[\n;]\s*/)
    .map((line) => line.split(' = '));

test.each(
  pairs(`
    @ 는 = 속성은; @ 에서 = 속성에서; @ 의 값 = 속성의 값; @ 로 = 속성으로; @ 라고 한다 = 속성이라고 한다
    @ 입니다 = 속성입니다; @ 였다 = 속성이었다; 그 @ 다. = 그 속성이다.; @ 나 값 = 속성이나 값; @ 들을 = 속성들을
    @ 일 때 = 속성일 때; @ 이 필요하다 = 속성이 필요하다; @ 을(를) = 속성을(를); **@** 가 = **속성**이; _@_ 가 = _속성_ 이
    [@](/a) 를 = [속성](/a)을; @ 이 값은 = 속성 이 값은; @ 만든 사람 = 속성 만든 사람; @ 다 읽는다 = 속성 다 읽는다
    @ 이어서 본다 = 속성 이어서 본다; @ 가운데 = 속성 가운데; @ 같이 = 속성 같이; 여러 properties를 = 여러 속성을`),
)('after English: %s becomes %s', (before, after) =>
  expect(fix('속성', 'property', before.replace('@', 'property'))).toBe(after),
);

test.each(
  pairs(`
    @[^1]를 = @[^1]을; @<sup>1</sup>를 = @<sup>1</sup>을; @[1][2]를 = @[1][2]을; @™를 = @™을; @✨가 = @✨이
    ++@++를 = ++@++을; ==@==를 = ==@==을; [@]를 = [@]을; 값[@]을 = 값[@]을; 값(@)을 = 값(@)을; @(키)[1]는 = @(키)[1]은
    @\`x\`를 = @\`x\`를; @를(을) = @를(을); @가(이) = @가(이); @는/은 = @는/은; @(이)가 = @(이)가; @(와)과 = @(와)과
    @래요 = @이래요; @란다 = @이란다; @랬다 = @이랬다; @더라 = @이더라; @던 = @이던; @네요 = @이네요; @긴 하다 = @이긴 하다
    @기 때문이다 = @이기 때문이다; @여서 = @이어서; @여야 = @이어야; @거든요 = @이거든요; @잖아요 = @이잖아요; @죠 = @이죠
    @겠지 = @이겠지; @듯이 = @이듯이; @냐 = @이냐; @니까 = @이니까; @라서 = @이라서; @구나 = @이구나; @인데 = @인데
    @였습니다 = @이었습니다; @예요 = @이에요; @야 = @이야; @든 = @이든; @며 = @이며; @므로 = @이므로`),
)('after Hangul: %s becomes %s', (before, after) =>
  expect(fix('속성', '프로퍼티', before.replace('@', '프로퍼티'))).toBe(after.replace('@', '속성')),
);

test.each([
  ['Notification', '노티', '노티를', 'Notification을'],
  ['application', '앱', '앱으로', 'application으로'],
  ['property', '프롭', '프롭을', 'property를'],
  ['parameter', '파람', '파람이', 'parameter가'],
  ['demonstration', '데모', '데모는', 'demonstration은'],
  ['컴포넌트', 'component', '이 components를', '이 컴포넌트를'],
  ['훅', 'hook', '이 hooks를', '이 훅을'],
  ['파일', 'file', '이 files 로', '이 파일로'],
  ['재정의', 'overriding', 'overriding 이 방법은', '재정의 이 방법은'],
  ['스레드', '쓰레드', '쓰레드이다', '스레드이다'],
  ['picker', '피커', '피커 를', 'picker 를'],
  ['계산', '연산', '연산기 때문에', '연산기 때문에'],
])('use %s, not %s: %s', (use, not, before, after) => expect(fix(use, not, before)).toBe(after));

test('a word that the replacement ends in is written once, with the particle that it had', () => {
  const compound = fc.constantFrom(
    ['기본값', '디폴트', '값'],
    ['콜백 함수', 'callback', '함수'],
    ['파일명', '파일네임', '명'],
  );
  const tail = fc.constantFrom('', '의', '에서', '도', '만', '들을', '입니다', '처럼');
  fc.assert(
    fc.property(compound, tail, ([use, not, head], particle) => {
      expect(fix(use, not, `이 ${not} ${head}${particle} 본다.`)).toBe(`이 ${use}${particle} 본다.`);
    }),
    { seed: 1, numRuns: 30 },
  );
});
