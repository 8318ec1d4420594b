import { expect, test } from 'vitest';
import { guidesOf } from '../../../src/style/guides/adviser.ts';
import { reader } from '../../support/gate.ts';

const TERMS = [
  ['cache', '캐시', '캐쉬'],
  ['thread', '스레드', '쓰레드'],
  ['method', '메서드', '메소드'],
  ['directory', '디렉터리', '디렉토리'],
  ['loader', '로더'],
  ['hook', '훅'],
  ['router', '라우터'],
  ['container', '컨테이너'],
].map(([english, ...hangul]) => ({ english, hangul, korean: [], isName: false }));

/** The forms that a guide would have written without asking. */
function demanded(source) {
  const { advise } = guidesOf([{ path: 'guide.md', source }], reader);
  const clear = TERMS.flatMap(advise).filter(({ excerpt, unwanted }) => excerpt.isClear && unwanted.length);
  return [...new Set(clear.flatMap(({ wanted }) => wanted))];
}

test.each([
  ['"쓰레드"가 아닌 "스레드"로 표기합니다.', '스레드'],
  ['메소드(X), 메서드(O)', '메서드'],
  ['디렉토리는 디렉터리로 통일해 주세요.', '디렉터리'],
  ['Use 스레드 instead of 쓰레드.', '스레드'],
  ['hook은 훅으로 옮깁니다.', '훅'],
  ['라우터 말고 router라고 적어 주세요.', 'router'],
  ['로더는 영어로 쓴다.', 'loader'],
  ['loader는 영문으로 표기합니다.', 'loader'],
  ['## 영어로 쓰는 용어\n\n- hook', 'hook'],
  ['영어로 쓸 것: hook, page fault, feature flag', 'hook'],
  ['설계 용어는 영어로 씁니다: circuit breaker, router', 'router'],
  ['검색하기 쉽게 loader는 영어로 쓴다.', 'loader'],
  ['아래 단어는 영어로 씁니다.\n\n| 영문 | 쓰지 않는 표기 |\n| - | - |\n| loader | 로더 |', 'loader'],
  ['훅은 영어로 쓴다(예: React Hook).', 'hook'],
  ['## 자주 틀리는 표기\n\n- 라우터 → router', 'router'],
  ['로더는 사람마다 표기가 달라서 loader로 통일합니다.', 'loader'],
])('%j demands %s', (source, form) => expect(demanded(source)).toEqual([form]));

test.each([
  ['메서드를 메소드로 쓰지 않도록 주의해 주세요.', '메서드'],
  ['스레드를 쓰레드로 적은 PR은 반려합니다.', '스레드'],
  ['흔한 실수: 디렉터리 → 디렉토리', '디렉터리'],
  ['## 자주 틀리는 표기\n\n- 캐시를 캐쉬로 표기', '캐시'],
  ['## 리뷰에서 자주 나오는 지적\n\n- 메서드 대신 메소드 사용', '메서드'],
  ['번역기는 hook을 훅으로 옮깁니다. 꼭 되돌려 주세요.', 'hook'],
  ['메소드보다는 메서드가 낫습니다.', '메서드'],
  ['스레드 ← 쓰레드', '스레드'],
  ['스레드 > 쓰레드', '스레드'],
  ['표기 우선순위: 메서드 > 메소드', '메서드'],
  ['디렉터리 (구: 디렉토리)', '디렉터리'],
  ['router를 라우터로 음차하는 것은 지양합니다.', 'router'],
  ['container를 컨테이너로 바꾸지 않아도 됩니다.', 'container'],
  ['쓰레드는 스레드의 잘못된 표기입니다.', '스레드'],
  ['Substitute 메서드 for 메소드.', '메서드'],
  ['메서드 replaces 메소드.', '메서드'],
  ['메소드 is replaced by 메서드.', '메서드'],
  ['Avoid translating hook as 훅.', 'hook'],
  ['## Common mistakes\n\n- Writing 쓰레드 instead of 스레드', '스레드'],
  ['다음과 같이 하지 마세요.\n\n- loader를 로더로 번역한다.', 'loader'],
  ['국립국어원은 디렉토리 대신 디렉터리를 권장합니다. 하지만 우리는 따르지 않습니다.', '디렉토리'],
  ['v1 문서는 메서드 대신 메소드를 썼습니다.', '메서드'],
  ['메서드를 메소드로 쓰는 것 금지', '메서드'],
  ['로더는 영어로 쓰지 않는다.', '로더'],
  ['로더는 영어로 써도 된다.', '로더'],
  ['코드에서는 로더를 영어로 쓴다.', '로더'],
  ['로더는 처음 나올 때만 영어로 쓴다.', '로더'],
  ['로더는 영어를 병기한다.', '로더'],
  ['## 흔한 실수\n\n- 로더를 영어로 쓴다', '로더'],
  ['캐쉬 아니고 캐시입니다!', '캐시'],
])('%j demands nothing but %s', (source, form) =>
  expect(demanded(source).filter((each) => each !== form)).toEqual([]),
);

test.each([
  'hook은 훅으로 써도 됩니다.',
  '메서드 대신 메소드도 허용합니다.',
  'router는 라우터로 표기 가능',
  '가급적 라우터 대신 router를 씁니다.',
  '필요하면 container를 컨테이너로 적습니다.',
  'It is fine to write 로더 instead of loader.',
  'We usually write 훅 rather than hook.',
  '- hook: 훅 (영어 그대로 써도 됨)',
  '| 원문 | 번역 | 비고 |\n|-|-|-|\n| router | 라우터 | 원문을 써도 된다 |',
  '아래 표기는 권장 사항일 뿐 강제하지 않습니다.\n\n- 메소드 → 메서드',
])('%j demands nothing', (source) => expect(demanded(source)).toEqual([]));

test.each([
  ['## 이렇게 쓰지 마세요\n\n- 스레드 대신 쓰레드', '스레드'],
  ['## 안티패턴\n\n- hook을 훅으로 번역', 'hook'],
  ['## 반려 사유\n\n- router를 라우터로 표기', 'router'],
  ['## 피해야 할 번역\n\n- container → 컨테이너', 'container'],
  ['## 변경 이력\n\n- 2021: 메서드 → 메소드\n- 2023: 메소드 → 메서드', '메서드'],
  ['오역 사례: hook → 훅', 'hook'],
  ['메서드로 통일합니다(메소드 X).', '메서드'],
  ['메서드(메소드 아님)', '메서드'],
  ['디렉터리로 쓰고 디렉토리로는 쓰지 않습니다.', '디렉터리'],
  ['캐쉬라고 쓰기 쉽지만 캐시가 맞습니다.', '캐시'],
  ['스레드를 쓰레드라고 쓰면 감점입니다.', '스레드'],
  ['스레드를 쓰레드로 고치지 말아 주세요.', '스레드'],
  ['메소드에서 메서드로 바뀌었습니다.', '메서드'],
  ['메서드는 메소드를 대체합니다.', '메서드'],
  ['메서드가 메소드를 대신합니다.', '메서드'],
  ['메소드를 메서드 대신 쓰지 않습니다.', '메서드'],
  ['훅은 hook의 음차이므로 쓰지 않습니다.', 'hook'],
  ['router 대신 라우터를 쓰는 것은 권장하지 않습니다.', 'router'],
  ['맞춤법 검사기가 디렉토리를 디렉터리로 고칩니다. 무시하세요.', '디렉토리'],
  ['Q. 메서드 대신 메소드라고 쓰나요?\nA. 아니요.', '메서드'],
  ['Prefer 메서드 to 메소드.', '메서드'],
  ['메서드 is preferred to 메소드.', '메서드'],
  ['메서드 is often misspelled as 메소드.', '메서드'],
  ['Do not change router to 라우터.', 'router'],
  ['We switched to 스레드 from 쓰레드.', '스레드'],
  ['Write 캐시 for 캐쉬.', '캐시'],
  ['## Anti-patterns\n\n- Translate hook as 훅', 'hook'],
  ['Bad: using 쓰레드 instead of 스레드', '스레드'],
  ['❌ hook을 훅으로 번역', 'hook'],
  ['- [ ] 메서드를 메소드로 쓰지 않았는가', '메서드'],
])('%j demands at most %s', (source, form) =>
  expect(demanded(source).filter((each) => each !== form)).toEqual([]),
);

test.each([
  'loader 대신 로더라고 적어도 무방합니다.',
  '훅 대신 hook도 OK',
  '웬만하면 메소드 말고 메서드로 써 주세요.',
  '초보자 대상 글이라면 router 대신 라우터로 씁니다.',
  '메소드 대신 메서드를 씁니다. 단, 기존 문서는 그대로 둡니다.',
  'container는 컨테이너로 번역해도 좋습니다.',
  'Feel free to use 훅 instead of hook.',
  '라우터 is acceptable in place of router.',
  '## 선택 사항\n\n- 로더 대신 loader를 쓴다.',
  '| 영어 | 한국어 | 비고 |\n|-|-|-|\n| hook | 훅 | 영문 혼용 가능 |',
])('%j leaves a choice', (source) => expect(demanded(source)).toEqual([]));

test.each([
  ['## 흔한 함정\n\n- hook을 훅으로 옮김', 'hook'],
  ['## 리뷰 체크리스트\n\n- 메서드를 메소드로 적음', '메서드'],
  ['## NG\n\n- 캐시 대신 캐쉬', '캐시'],
  ['## 삼갈 것\n\n- router를 라우터로 적는다.', 'router'],
  ['## 기계 번역의 문제\n\n- container를 컨테이너로 번역합니다.', 'container'],
  ['아래는 좋지 않은 예입니다.\n\n- 스레드를 쓰레드로 쓴다.', '스레드'],
  ['## 금지 사항\n\n1. loader를 로더로 표기', 'loader'],
  ['## What to avoid\n\n- Use 메소드 instead of 메서드.', '메서드'],
  ['## Red flags\n\n- 쓰레드 instead of 스레드', '스레드'],
  ['## 오탈자 모음\n\n- 캐쉬 → 캐시', '캐시'],
  ['디렉토리 말고 디렉터리요.', '디렉터리'],
  ['메서드라고 쓰세요. 메소드는 안 됩니다.', '메서드'],
  ['쓰레드보다 스레드를 선호합니다.', '스레드'],
  ['스레드를 쓰레드보다 선호합니다.', '스레드'],
  ['hook은 훅이라고 하지 않고 hook이라고 씁니다.', 'hook'],
  ['캐시를 캐쉬로 쓰는 분이 많습니다.', '캐시'],
  ['ChatGPT는 router를 라우터로 번역합니다.', 'router'],
  ['Replace 메소드 with 메서드.', '메서드'],
  ['Choose 스레드 over 쓰레드.', '스레드'],
  ['Translators write 훅 instead of hook. Please revert that.', 'hook'],
])('%j never demands another form than %s', (source, form) =>
  expect(demanded(source).filter((each) => each !== form)).toEqual([]),
);

const UNKNOWN_LABELS = [
  '## 지뢰밭',
  '## 이러면 혼나요',
  '## 번역 버그',
  '## 아쉬운 번역',
  '## 흑역사 표기',
  '## Hall of shame',
  '## 번역투',
  '## 번역기가 쓰는 표현',
  '## 흔한 실수\n\n### 용어',
  '리뷰에서 이런 것을 봤다.',
];

test.each(UNKNOWN_LABELS)('a list under %j may be one of mistakes', (label) => {
  const under = (line) => demanded(`# 용어 가이드\n\n${label}\n\n${line}`);
  const items = [
    'hook을 훅으로 번역한다.',
    'Write 훅 instead of hook.',
    'hook → 훅',
    'hook 대신 훅을 쓴다.',
    '훅 대신 hook을 쓴다.',
    'hook으로 쓰지 않고 훅으로 쓴다.',
  ];
  for (const item of items) expect(under(`- ${item}`), item).toEqual([]);
  // However it is put, nothing leads into an error.
  for (const line of [
    '- 스레드는 쓰레드로 쓴다.',
    '- 스레드 대신 쓰레드를 쓴다.',
    '- 스레드 → 쓰레드',
    '- thread: 쓰레드',
    '| 원문 | 번역 |\n|-|-|\n| thread | 쓰레드 |',
  ])
    expect(under(line), line).toEqual([]);
});

test.each([
  ['## 기타\n\n- 쓰레드를 스레드로 쓴다.', '스레드'],
  ['## 기타\n\n- 쓰레드 → 스레드', '스레드'],
  ['## 용어 정리\n\n- hook → 훅', '훅'],
  ['**DO**\n- hook을 훅으로 번역', '훅'],
  ['- loader\n  - 영어로 쓴다', 'loader'],
  ['## 기타\n\n- 로더는 영어로 쓴다.', 'loader'],
  ['## 기타\n\n- 로더 대신 loader를 쓰세요.', 'loader'],
  ['## 프론트엔드\n\n- 로더 대신 loader를 쓴다.', 'loader'],
  ['## 기타\n\n로더 대신 loader를 쓴다.', 'loader'],
  ['# 우리 블로그\n\n개발 글을 모은 곳이다.\n\n- 로더 대신 loader를 쓴다.', 'loader'],
  ['## 프론트엔드 용어\n\n- hook → 훅', '훅'],
  ['## 용어\n\n### React\n\n- hook → 훅', '훅'],
  ['## 용어\n\n글마다 달라서 정했다.\n\n- hook을 훅으로 번역한다.', '훅'],
  ['아래 규칙을 따른다.\n\n- hook을 훅으로 번역한다.', '훅'],
  ['## 우리 팀 표기 원칙\n\n- 스레드 대신 쓰레드를 쓴다.', '쓰레드'],
])('the direction of %j is known: %s', (source, form) => expect(demanded(source)).toEqual([form]));

test('a paragraph under an unknown heading does not lead into an error', () =>
  expect(demanded('## 지뢰밭\n\n스레드를 쓰레드로 쓴다.')).toEqual([]));

test.each([
  '# 흑역사\n\n-',
  '## 버그\n\n-',
  '## 지뢰밭\n\n',
  '## 고쳐야 할 표현\n\n-',
  '## 다들 이렇게 쓰더라\n\n-',
  '## 용어\n\n리뷰에서 여러 번 봤다.\n\n-',
  '## 용어\n\n신입이 규칙을 어기는 방식이다.\n\n-',
  '## 용어\n\n신입들이 흔히 저지르는 일이다.\n\n',
])('after %j, a plain statement does not lead into a loanword or off the standard', (above) => {
  for (const line of ['hook 대신 훅을 쓴다.', '메서드가 아니라 메소드라고 씁니다.'])
    expect(demanded(`${above} ${line}`), line).toEqual([]);
});

test.each([
  ['# 글 쓸 때\n\n- 훅 대신 hook을 쓴다.', 'hook'],
  ['# 문제 풀이 블로그\n\n## 용어\n\n- hook 대신 훅을 쓴다.', '훅'],
  ['# 내 글쓰기 메모\n\n- hook 대신 훅을 쓴다.', '훅'],
  ['## 문체와 용어\n\n- hook 대신 훅을 쓴다.', '훅'],
  ['## 한글로 쓰는 용어\n\n- hook 대신 훅을 쓴다.', '훅'],
  ['## 지뢰밭\n\n- hook 대신 훅을 쓰세요.', '훅'],
  ['# 가이드\n\n이 블로그는 기록이다.\n\n- 훅 대신 hook을 쓴다.', 'hook'],
  ['이 블로그에서는 메서드 대신 메소드로 쓴다.', '메소드'],
  ['- loader (not 로더)', 'loader'],
  ['메소드보단 메서드가 좋음', '메서드'],
  ['로더 ㄴㄴ loader ㅇㅇ', 'loader'],
  ['| AS-IS | TO-BE |\n|-|-|\n| 메서드 | 메소드 |\n| 메세지 | 메시지 |', '메소드'],
])('%j is a rule for %s', (source, form) => expect(demanded(source)).toEqual([form]));

test.each([
  '# 블로그 운영 메모',
  '# CLAUDE.md',
  '## 문체',
  '## 기타',
  '## 주의 사항',
  '## 꼭 지킬 것',
  '## 요청 사항',
  '## 헷갈리는 표기',
  '## Tone and voice',
])('under %j, which is on writing, a statement is a rule unless it leads into an error', (label) => {
  expect(demanded(`${label}\n\n- 로더 대신 loader를 쓴다.`)).toEqual(['loader']);
  expect(demanded(`${label}\n\n- hook 대신 훅을 쓴다.`)).toEqual(['훅']);
  expect(demanded(`${label}\n\n- 스레드 대신 쓰레드를 쓴다.`)).toEqual([]);
});

test.each([
  ['loader와 hook을 로더와 훅으로 쓴다.', ['로더', '훅']],
  ['로더는 loader, 훅은 hook.', ['loader', 'hook']],
  ['로더, 훅 → loader, hook', ['loader', 'hook']],
  ['로더, 훅 같은 단어는 영어로 쓴다. 앱이나 빌드 같은 단어는 한글이 좋다.', ['loader', 'hook']],
  ['React에서 온 말(loader, hook)은 영어로 적는다.', ['loader', 'hook']],
  ['loader, hook은 영문 표기를 유지하세요(로더, 훅 등으로 쓰지 마세요).', ['loader', 'hook']],
  ['로더와 훅은 한글로 쓴다.', ['로더', '훅']],
  ['메소드와 쓰레드는 한글로 쓴다.', []],
  ['로더와 훅은 영어와 한글로 쓴다.', []],
  ['로더, 훅은 loader, hook으로 써도 된다.', []],
  ['번역기는 loader, hook을 로더, 훅으로 옮긴다.', []],
  ['## 흔한 실수\n\n- loader, hook을 로더, 훅으로 쓴다.', []],
  ['## 지뢰밭\n\n- loader, hook → 로더, 훅', []],
  ['로더 대신 loader를 쓴다. 단, 코드는 예외다.', []],
])('%j, on several words, demands %j', (source, forms) => expect(demanded(source)).toEqual(forms));

test.each([
  '## 제목\n\n- 로더 → loader',
  '## 작년 규칙 (폐지, 기록용)\n\n- 로더 → loader',
  '1. 코드 주석은 영어로 단다.\n   - 로더 → loader',
  '태그는 영어로 씁니다: loader, hook',
  '> 로더는 loader, 훅은 hook으로 쓴다.\n\n우리는 반대로 한다.',
  '로더는 loader로 씁니다.\n단, 썸네일에만 해당합니다.',
  '로더를 loader로, 훅을 hook으로 바꿔 달라는 의견을 받았습니다.',
  '- 원문 링크는 남겨 둡니다.\n- 처음 나오는 용어는 굵게 표시합니다. (예: **로더**)',
  '## 그대로 두는 말\n\n- 로더',
  '- AS-IS: loader\n- TO-BE: 로더',
  '## 커밋 메시지\n\n- 캐시는 영어로 쓴다.',
  '- 슬러그: 캐시, 훅은 cache, hook으로 쓴다.',
  '변수명에서 로더는 loader, 훅은 hook으로 쓴다.',
  '변수 이름은 영어로 쓴다. 예: loader, hook',
  '슬러그는 영어로 만든다(캐시 → cache, 스레드 → thread).',
  '캐시는 cache로 쓴다. (2023년 폐지)',
  'thread를 쓰레드로 쓰지 않는다.',
  'cache는 음차하지 않고 임시 저장소로 번역한다.',
  '## 우리말로 옮기는 말\n\n- loader, hook은 음차하지 않는다.',
  '로더, 훅은 바꾸지 않는다.',
  '| 영문 | 쓰지 않는 표기 |\n| - | - |\n| cache | 캐쉬 |',
])('%j asks for no English in a sentence', (source) =>
  expect(demanded(source).filter((form) => /[a-z]/.test(form))).toEqual([]),
);

test.each(['파일 변환 도구', '소문자 표기', '한글로만 표기'])(
  '%j under a headword is no form to write',
  (line) => expect(demanded(`## 용어\n\n### loader\n\n${line}`)).not.toContain(line),
);
