import { expect, test } from 'vitest';
import { GateError } from '../../../src/base/message.ts';
import { compileRules } from '../../../src/style/rules/compile.ts';
import { blockOf, lexicon } from '../../terms/fakes.ts';
import traps from '../../fixtures/traps.json';
import { fixed, ruleSet } from './apply.ts';

const term = (use, ...not) => ({ use, not });
const compile = (...sets) => compileRules(sets, lexicon);
const fix = (terms, text) => fixed(compile(ruleSet(terms)), text);

test.each([
  ['picker', '피커', '스피커와 체리피커와 피커링과 피커를', '스피커와 체리피커와 피커링과 picker를'],
  [
    'picker',
    '피커',
    '피커들을 피커예요 피커용 피커(달력)를 피커 를',
    'picker들을 picker예요 picker용 picker(달력)를 picker 를',
  ],
  [
    'picker',
    '피커',
    '피커(picker) picker(피커) 피커 (Picker) 피커',
    '피커(picker) picker(피커) 피커 (Picker) picker',
  ],
  ['log', '로그', '로그인 로그인을 블로그 로그를', '로그인 로그인을 블로그 log를'],
  ['default', '기본', '기본적으로 기본용 기본만', '기본적으로 default용 default만'],
  ['bean', '빈', '빈 배열과 빈을', '빈 배열과 bean을'],
  ['bar', '바', '바로 바다 바를', '바로 바다 bar를'],
  ['row', '로', '`x`로 API로', '\uFFFC로 API로'],
  ['function', '함수', '함수를 함수형 함수론적', 'function을 function형 함수론적'],
  [
    '스레드',
    'thread',
    'Thread를 THREAD 값 threads thread_id thread() myThread',
    '스레드를 스레드 값 스레드 thread_id thread() myThread',
  ],
  ['장', '챕터', '챕터(장)와 장(챕터)', '챕터(장)와 장(챕터)'],
  ['GitHub', 'github', 'Github을 GitHub에 github', 'GitHub을 GitHub에 GitHub'],
  ['Node.js', 'node', 'Node.js와 node.js에 node를', 'Node.js와 node.js에 Node.js를'],
  ['웹 서버', '서버', '웹 서버에 서버', '웹 서버에 웹 서버'],
  ['PR', '풀 리퀘스트', '풀\n리퀘스트가 풀 리퀘스트(PR)', 'PR이 풀 리퀘스트(PR)'],
  ['C++', '씨플플', '씨플플을', 'C++를'],
  ['스레드', '/[쓰스]레[드트]/', '쓰레트를 스레드를 멀티쓰레드', '스레드를 스레드를 멀티쓰레드'],
  ['이메일', '/e-?mail/i', 'E-mail로 emails', '이메일로 emails'],
  ['장'.normalize('NFD'), '챕터'.normalize('NFD'), '챕터를', '장을'],
])('use %s, not %s: %j', (use, not, text, expected) => expect(fix([term(use, not)], text)).toBe(expected));

test.each(traps.particleChanges)('%s becomes %s', (before, after) => {
  const stem = (word) => word.replace(/(?:으로|[을를로])$/, '');
  expect(fix([term(stem(after), stem(before))], before)).toBe(after);
});

test.each([
  [
    '명세',
    '스펙',
    '스펙이었다 스펙이나 스펙과의 스펙으로는 스펙입니다',
    '명세였다 명세나 명세와의 명세로는 명세입니다',
  ],
  [
    '명세',
    '스펙',
    '"스펙"을 **스펙**은 스펙(문서)이 스펙 을 스펙 이 값',
    '"명세"를 **명세**는 명세(문서)가 명세를 명세 이 값',
  ],
  ['명세', '스펙', '스펙들을 스펙만을', '명세들을 명세만을'],
  ['장', 'chapter', 'chapter를 chapter예요', '장을 장이에요'],
  ['bot', '봇', '봇을', 'bot을'],
  ['bot', '기계', '기계를', 'bot을'],
  ['DOM', '문서', '문서를', 'DOM을'],
  ['API', '접점', '접점을', 'API를'],
  ['URL', '주소', '주소를 주소로', 'URL을 URL로'],
  ['npm', '도구', '도구로', 'npm으로'],
  ['S3', '버킷', '버킷을', 'S3를'],
  ['Vue 3', '뷰', '뷰는', 'Vue 3은'],
  ['module', '단위', '단위가', 'module이'],
  ['Vite', '묶음', '묶음을', 'Vite를'],
  ['widget', '부품', '부품을 부품의 부품이다 부품', 'widget?을 widget의 widget이다 widget'],
  ['zip', '묶기', '묶기를', 'zip을'],
  ['attr', '속성', '속성을', 'attr?을'],
  ['SOAP', '규약', '규약을', 'SOAP?을'],
])('the particle after %s, for %s', (use, not, text, expected) =>
  expect(fix([term(use, not)], text)).toBe(expected),
);

test('`reads` settles a reading', () => {
  expect(fix([{ ...term('widget', '도구'), reads: '위젯' }], '도구를')).toBe('widget을');
});

test('the longest match wins, and a Hangul `use` is kept', () => {
  const rules = compile(
    ruleSet([term('stack', '스택'), term('스레드', '쓰레드')], ['콜 스택', '/리렌더링?/']),
  );
  const matches = rules(blockOf('콜 스택과 스택과 스레드와 stack과 리렌더'));
  expect(matches.map((match) => [match.text, match.kind === 'keep' ? match.origin : match.term.use])).toEqual(
    [
      ['콜 스택', '.gate.yml:keep'],
      ['스택', 'stack'],
      ['스레드', '.gate.yml:2'],
      ['stack', '.gate.yml:1'],
      ['리렌더', '.gate.yml:keep'],
    ],
  );
});

test('a rule reaches a loanword that is joined to Korean', () => {
  const matches = compile(ruleSet([], ['렌더링', '데이터']))(blockOf('재렌더링 데이터구조'));
  expect(matches.map((match) => match.text)).toEqual(['렌더링', '데이터']);
});

const preset = ruleSet([term('picker', '피커', '픽커')], ['캘린더'], 'preset');

test.each([
  [ruleSet([], ['피커']), '피커 picker의 picker 캘린더'],
  [ruleSet([], ['/[피픽]커/']), '피커 픽커의 picker 캘린더'],
  [ruleSet([term('피커', 'picker')]), '피커 피커의 피커 캘린더'],
  [ruleSet([term('선택기', '피커'), term('calendar', '캘린더')]), '선택기 picker의 picker calendar'],
])('an earlier set wins %#', (own, expected) => {
  expect(fixed(compile(own, preset), '피커 픽커의 picker 캘린더')).toBe(expected);
});

test.each([
  [[term('스레드', '쓰레드'), term('thread', '스레드')], 'thread에 thread'],
  [[term('스레드', '쓰레드'), term('thread', '/스레[드트]/')], 'thread에 thread'],
])('a chain is followed to its end %#', (terms, expected) => {
  expect(fix(terms, '쓰레드에 스레드')).toBe(expected);
});

test.each([
  [ruleSet([term('picker', '피커'), term('피커', 'picker')]), /^\.gate\.yml:1: these terms undo each other/],
  [ruleSet([term('가', '/나/'), term('나', '다'), term('다', '/가/')]), /undo each other/],
  [ruleSet([term('picker', '피커'), term('선택기', '피커')]), /^\.gate\.yml:2: .* at \.gate\.yml:1$/],
  [ruleSet([term('picker', '피커')], ['피커']), /^\.gate\.yml:keep: .* at \.gate\.yml:1$/],
  [ruleSet([term('picker', '/(피커/')]), /^\.gate\.yml:1: \/\(피커\/ is not a valid pattern/],
  [ruleSet([term('picker', '/피*/')]), /^\.gate\.yml:1: .* matches empty text/],
  [ruleSet([], ['/\\b/']), /^\.gate\.yml:keep: .* matches empty text/],
])('bad rules are refused %#', (set, message) => {
  expect(() => compile(set)).toThrow(GateError);
  expect(() => compile(set)).toThrow(message);
});

test.each([
  ['객체', 'object', '여러 objects를', '여러 객체를'],
  ['색인', 'index', '여러 indexes의 indices를', '여러 색인의 색인을'],
  ['Node.js', 'node', '여러 nodes를', '여러 nodes를'],
  ['새', 'new', '이 news를', '이 news를'],
  ['자료형', 'datatype', '이 dataType을', '이 dataType을'],
  ['속성', '프로퍼티', '속성과 프로퍼티', '속성과 프로퍼티'],
])('plurals and names: use %s, not %s: %j', (use, not, text, expected) =>
  expect(fix([term(use, not)], text)).toBe(expected),
);

test('two forms that would become the same word are left side by side', () => {
  expect(fix([term('속성', '프로퍼티', 'property')], '프로퍼티 또는 property')).toBe(
    '프로퍼티 또는 property',
  );
});

test.each([
  [[{ ...term('picker', '피커'), severity: 'warning' }], '피커를', 'picker', 'warning'],
  [[{ ...term('피커', '픽커'), severity: 'warning' }, term('picker', '피커')], '픽커를', '피커', 'warning'],
  [[term('피커', '픽커'), { ...term('picker', '피커'), severity: 'warning' }], '픽커를', '피커', undefined],
  [[term('picker', '피커')], '설정 > 피커', 'picker', 'label'],
])('what is only a warning %#', (terms, text, use, why) => {
  const matches = compile(ruleSet(terms))(blockOf(text));
  expect(matches.map(({ term: rule, hold }) => [rule.use, hold ?? rule.severity])).toEqual([[use, why]]);
});
