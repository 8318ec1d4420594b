import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { guidesOf } from '../../../src/style/guides/adviser.ts';
import { MAX_EXCERPTS, type TermQuery } from '../../../src/style/guides/types.ts';
import cases from '../../fixtures/guides.json' with { type: 'json' };
import { reader } from '../../support/gate.ts';

const term = (english: string, hangul: string, more: Partial<TermQuery> = {}): TermQuery => ({
  english,
  hangul: hangul.split(','),
  korean: [],
  isName: false,
  ...more,
});
const loader = term('loader', '로더');
const thread = term('thread', '스레드,쓰레드');
const user = term('user', '유저');

const ask = (source: string, asked = loader, path = 'guide.md') =>
  guidesOf([{ path, source }], reader).advise(asked);
const rulesIn = (source: string, asked = loader, path?: string) =>
  ask(source, asked, path)
    .filter(({ wanted, unwanted }) => wanted.length + unwanted.length > 0)
    .map(({ wanted, unwanted }) => `${unwanted.toSorted()} → ${wanted}`.trim());

test.each(cases)('$id', ({ files, findings }) => {
  const [path, source] = Object.entries(files).find(([name]) => name.startsWith('g') || name === 'prh.yml')!;
  const asked = [term('picker', '피커'), term('server', '서버'), term('cache', '캐시')].find(({ hangul }) =>
    files['post.md'].includes(hangul[0]!),
  )!;
  const [english, hangul] = [asked.english, asked.hangul[0]];
  expect(rulesIn(source, asked, path)).toEqual([
    findings ? `${hangul} → ${english}` : `${english} → ${hangul}`,
  ]);
});

test.each([
  ['로더는 영어로 쓴다.', loader, '로더 → loader'],
  ['Write 로더, not loader.', loader, 'loader → 로더'],
  ['thread는 한글로 적는다.', thread, 'thread → 스레드,쓰레드'],
  ['쓰레드는 영어로 쓴다.', thread, '스레드,쓰레드 → thread'],
  ['쓰레드가 아니라 스레드로 쓴다.', thread, '쓰레드 → 스레드'],
  ['스레드 대신 쓰레드라고 적습니다.', thread, '스레드 → 쓰레드'],
  ['"쓰레드"라고 쓰지 않는다.', thread, '쓰레드 → 스레드'],
  ['- 쓰레드 → 스레드', thread, '쓰레드 → 스레드'],
  ['표기: 스레드 (not 쓰레드), 셸 (not 쉘)', thread, '쓰레드 → 스레드'],
  ['"콜스택" 대신 "콜 스택"으로 쓴다.', term('call stack', '콜스택'), '콜스택 → 콜 스택'],
  ['한글로 적는 말: 서버, 셸 (not 쉘), 로더', loader, 'loader → 로더'],
  [
    '"유저", "이용자" 대신 "사용자"를 쓴다.',
    term('user', '유저', { korean: ['사용자', '이용자'] }),
    '유저,이용자 → 사용자',
  ],
  [
    '유저 같은 음차는 피하고 "사용자"라고 씁니다.',
    term('user', '유저', { korean: ['사용자'] }),
    '유저 → 사용자',
  ],
  [
    '뜻에 맞게 번역한다(예: user → 사용자/이용자)',
    term('user', '유저', { korean: ['사용자', '이용자'] }),
    'user → 사용자,이용자',
  ],
  ['user는 사용자로 번역한다.', user, 'user,유저 → 사용자'],
  ['"유저" 대신 "사용자"를 쓴다.', user, '유저 → 사용자'],
  ['| 영어 | 한국어 | 비고 |\n|-|-|-|\n| user | 사용자 | 유저 금지 |', user, 'user,유저 → 사용자'],
  ['| 영어 | 한국어 |\n|-|-|\n| Loaders | 로더 |', loader, 'Loaders,loader → 로더'],
  ['| 영어 | 한국어 |\n|-|-|\n| Loader | Loader |', loader, '로더 → loader,Loader'],
  ['| 용어 | 영문 유지 |\n|-|-|\n| 로더 | 예 |', loader, '로더 → loader'],
  [
    '| 권장 | 금지 |\n|-|-|\n| 매개변수 | 매개 변수 |',
    { ...term('', ''), hangul: [], korean: ['매개 변수'] },
    '매개 변수 → 매개변수',
  ],
  ['| 영어 | 한국어 |\n|-|-|\n| loaders | loaders |', loader, '로더 → loader,loaders'],
  ['콜스택은 영어로 쓴다.', term('call stack', '콜 스택'), '콜 스택,콜스택 → call stack'],
  ['"코드"는 영어로 쓴다.', term('code', '코드'), '코드 → code'],
  ['## loader\n\n영어로 씁니다.', loader, '로더 → loader'],
  ['용어는 음차하지 않는다. 단, 로더는 예외다.', loader, 'loader → 로더'],
  ['- 좋은 예: loader를 연다.\n- 나쁜 예: 로더를 연다.', loader, '로더 → loader'],
  [
    `${Array.from({ length: 400 }, (_, index) => (index === 200 ? 'loader' : `term${index}`)).join(', ')}는 영어로 쓴다.`,
    loader,
    '로더 → loader',
  ],
  ['\uFEFF## 영어로 쓰는 용어\r\n\r\n- 피커\r\n- 로더\r\n'.normalize('NFD'), loader, '로더 → loader'],
])('%# is a rule: %j', (source, asked, rule) => {
  expect(rulesIn(source, asked)).toEqual([rule]);
});

test.each([
  ['다운로더는 영어로 쓴다.', loader],
  ['Write css-loader in English.', loader],
  ['| 원문 | 번역 |\n|-|-|\n| Service Worker | 서비스 워커 |', term('worker', '워커')],
  ['파일 이름은 영어로 쓴다.', term('file', '파일')],
  ['코드는 번역하지 않는다.', term('code', '코드')],
  ['로더는 사용하지 않는다.', loader],
  ['## 번역 로더', loader],
  ['## 용어 한글화 기준', loader],
  ['This page shows how terms should be translated.', loader],
  ['어색하면 한글로 바꾸지 않는다.\n\n- 흔한 말(예: 로더)', loader],
  ['제목 같은 경우는 영문 그대로 둔다.', term('title', '타이틀', { korean: ['제목'] })],
  ['태그 같은 경우는 영문 그대로 둔다.', term('tag', '태그')],
  ['## 표기\n\n겹모음은 표기하지 않는다: 로더', loader],
  ['## 문체\n\n줄표는 콜론으로 바꾼다.', term('colon', '콜론')],
  ['Never switch between 사용자 and 유저.', term('user', '유저', { korean: ['사용자'] })],
  ['## 2판 loader 번역 일정 제안', loader],
  ['## 커밋\n\n- `fix`: 버그 수정', term('fix', '픽스', { korean: ['수정'] })],
  ['문제는 영어로 적으면 검색하기 쉽다.', term('problem', '프라블럼', { korean: ['문제'] })],
  ['에러 메시지는 영어로 남긴다.', term('error message', '에러 메시지')],
  ['로더 대신 플러그인을 쓴다.', loader],
  ['- ❌ 로더를 보세요:\n- ✅ 로더를 보세요.', loader],
  ['<!-- 로더는 영어로 쓴다. -->', loader],
  ['```js\n// 로더는 영어로 쓴다.\n```', loader],
  ['다음 용어는 영어로 쓴다: picker, hook', loader],
  ['번역하기 어려운 용어는 영어로 둔다.', loader],
  ['기술 용어는 영어 그대로 사용 가능', loader],
])('%j is no rule', (source, asked) => {
  expect(rulesIn(source, asked)).toEqual([]);
});

test('an excerpt gives its place and context, also where the reader abstains', () => {
  const text = '로더를 설명하는 제목은 영어로 쓴다.';
  expect(ask(`# 표기\n\n문장은 짧게 쓴다.\n${text}`)).toEqual([
    {
      excerpt: {
        path: 'guide.md',
        line: 4,
        text,
        context: ['표기'],
        title: '표기',
        namesWord: true,
        isClear: false,
      },
      wanted: [],
      unwanted: [],
    },
  ]);
});

test('a form that another row wants is not rejected', () => {
  const source = 'en,ko\nproperty,프로퍼티\nattribute,속성\n';
  expect(rulesIn(source, term('property', '프로퍼티', { korean: ['속성'] }), 'g.csv')).toEqual([
    'property → 프로퍼티',
    '→ 속성',
  ]);
});

describe('a general rule', () => {
  const source = '기술 용어는 한글로 쓴다.\n\nProduct names stay in English.\n\n로더는 영어로 쓴다.';
  test.each([
    ['yields to a rule on the term', loader, '로더 → loader'],
    ['holds for other terms', term('hook', '훅'), 'hook → 훅'],
    ['yields to one on names', term('React', '리액트', { isName: true }), '리액트 → React'],
  ])('%s', (_, asked, rule) => {
    expect(rulesIn(source, asked)).toEqual([rule]);
  });
});

test('a guide with no rule is named, but not each file of a folder that has one', () => {
  const notices: string[] = [];
  const files = [
    { path: 'a.csv', source: 'x,y\n1,2\n' },
    { path: 'b.md', source: '# 안내\n' },
    { path: 'g/index.md', source: '# 안내\n', foundUnder: 'g' },
    { path: 'g/terms.json', source: '{"loader": "로더"}', foundUnder: 'g' },
  ];
  guidesOf(files, reader, ({ en }) => notices.push(en));
  expect(notices.map((notice) => notice.split(' on a term')[0])).toEqual(['a.csv: no rule', 'b.md: no rule']);
});

test('any guide gives real lines, and never wants a form that it rejects', () => {
  const pieces =
    '로더;loader;로우더;는 ;영어로 ;한글로 ;쓴다. ;대신 ;용어는 ;예외;\n;\n\n;- ;# ;| ;|-|-|;`;```;(;);✅;❌;: ;, ;<p>;?; → ;"'.split(
      ';',
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }), (parts) => {
      const source = parts.join('');
      const advice = ask(source, term('loader', '로더,로우더'));
      expect(
        advice.filter(({ wanted, unwanted }) => wanted.length + unwanted.length === 0).length,
      ).toBeLessThanOrEqual(MAX_EXCERPTS);
      for (const { excerpt, wanted, unwanted } of advice) {
        expect(source.split('\n')[excerpt.line - 1]).toBeDefined();
        expect(wanted.filter((form) => unwanted.includes(form))).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['- 기술 용어는 음차하지 않고 영어로 쓴다.\n  - 지양: 로더, 뮤테이션\n  - 권장: loader, mutation', true],
  ['지양: 로더, 뮤테이션 / 권장: loader, mutation', true],
  ['로더 대신 loader를 쓴다.', true],
  ['| 원문 | 번역 |\n|-|-|\n| loader | loader |', true],
  ['| 원문 | 번역 | 비고 |\n|-|-|-|\n| loader | loader | 라우터의 함수인 경우 |', false],
  ['제목에서만 로더 대신 loader를 쓴다.', false],
  ['로더는 영어로 쓴다.', true],
  ['기술 용어는 영어로 쓴다.', false],
])('%j asks for loader, and is clear: %s', (source, isClear) => {
  const [first] = ask(source);
  expect([first?.wanted, !!first?.excerpt.isClear]).toEqual([['loader'], isClear]);
});

test.each([
  '예전에는 로더 대신 loader를 썼다.',
  '다른 팀은 로더 대신 loader라고 쓴다.',
  '로더 대신 loader를 쓰지 마세요.',
  '로더 대신 loader라고 써도 된다.',
  '로더 대신 loader라고 쓰기도 한다.',
  '로더 대신 loader로 쓸지 정한다.',
  '로더 대신 loader를 쓸까요?',
  '로더를 loader로 바꾸면 안 된다.',
  '로더를 loader로 바꾸는 실수가 많다.',
  '로더를 loader로 잘못 적는 사람이 있다.',
  '로더 대신 loader라고 쓰면 읽기 어렵다.',
  '제목에는 로더 대신 loader라고 쓴다.',
  '처음 나올 때는 로더 대신 loader라고 쓴다.',
  '## 논의 중\n\n로더 대신 loader를 쓴다.',
  '## 폐기된 규칙\n\n로더는 loader로 쓴다.',
  '## 하지 말 것\n\n- 로더를 loader로 바꾸기',
  '## 나쁜 예\n\n- 로더 대신 loader 쓰기',
  '~~로더 대신 loader를 쓴다.~~',
  'Never replace 로더 with loader.',
  'Some writers use loader instead of 로더.',
])('%j is no clear rule for loader', (source) => {
  expect(ask(source).filter(({ excerpt, wanted }) => excerpt.isClear && wanted.includes('loader'))).toEqual(
    [],
  );
});
