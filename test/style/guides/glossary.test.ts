import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contentsOf } from '../../../src/style/guides/glossary/glossary.ts';
import { glossaryRules } from '../../../src/style/guides/glossary/rules.ts';
import { sentenceEntries } from '../../../src/style/guides/prose/advice.ts';
import { compileRules } from '../../../src/style/rules/compile.ts';
import { reader } from '../../support/gate.ts';

function read(path: string, source: string) {
  const notices: string[] = [];
  const contents = contentsOf({ path, source }, reader, ({ en }) => notices.push(en));
  const entries = [...contents.entries, ...sentenceEntries(contents.prose, reader.lexicon)];
  const rules = entries.map(({ wanted, unwanted }) => `${unwanted.join(', ')} → ${wanted.join(', ')}`.trim());
  return { entries, rules, notices };
}

const table = (...rows: string[]): string =>
  [rows[0], rows[0]!.replace(/[^|]+/g, '-'), ...rows.slice(1)].map((row) => `| ${row} |\n`).join('');

describe('one glossary reads the same as', () => {
  test.each([
    ['a table', 'g.md', table('원문|번역', 'cache|캐시', 'picker|picker')],
    [
      'a table in another order',
      'g.md',
      table('작성자|한국어|No|English', '가람|캐시|1|cache', '가람|picker|2|picker'),
    ],
    [
      'a table with a note in place of a form',
      'g.md',
      table('영문|한글|비고', 'cache|캐시(cache)|', 'picker||번역 안 함'),
    ],
    [
      'a table with a column of scripts',
      'g.md',
      table('영어|표기', '`cache`|**캐시**', 'picker|(원문 유지)'),
    ],
    [
      'an HTML table',
      'g.md',
      '<table><tr><th>영어</th><th>한국어</th></tr>\n<tr><td>cache</td><td>캐시</td></tr>\n<tr><td>picker</td><td>picker</td></tr></table>',
    ],
    [
      'a table with an odd title over the English',
      'g.md',
      table('API 객체|한글화', 'cache|캐시', 'picker|picker'),
    ],
    ['a table with an empty header', 'g.md', '| | |\n|-|-|\n| cache | 캐시 |\n| picker | picker |'],
    ['a table whose header is its first pair', 'g.md', table('cache|캐시', 'picker|picker')],
    ['a table set side by side', 'g.md', table('영어|한국어|영어|한국어', 'cache|캐시|picker|picker')],
    ['a table with a column of ticks', 'g.md', table('원문|번역|음차', 'cache|캐시|O', 'picker|picker|X')],
    [
      'a table with a dash for a blank',
      'g.md',
      table('원문|번역|비고', 'cache|캐시|-', 'picker|-|영문 유지'),
    ],
    ['a list and a labelled line', 'g.md', '- cache: 캐시\n- 번역하지 않는 말: picker\n'],
    [
      'aligned words and a subheading',
      'g.md',
      '```\ncache   캐시\n```\n\n# 영문 유지\n\n## 위젯\n\n- picker',
    ],
    [
      'a list and a described word',
      'g.md',
      '- cache: 캐시\n\n## Preserve in English\n\n- picker: a small dialog',
    ],
    ['CSV with remarks and no header', 'g.csv', 'cache,캐시,임시 저장\npicker,picker,\n'],
    ['JSON with fields of its own', 'g.json', '{"cache": {"ko": "캐시", "pos": "noun"}, "picker": "picker"}'],
    ['a list', 'g.md', '- cache: 캐시\n- picker: 번역안함\n'],
    ['a line of pairs', 'g.md', '확정: cache=캐시, picker=picker\n'],
    ['a list and a keep list', 'g.md', '1. cache - **캐시**\n\n## Do not translate\n\n- `picker`\n'],
    ['CSV', 'g.csv', 'en,ko\ncache,캐시\npicker,picker\n'],
    [
      'CSV under a title',
      'g.csv',
      '\uFEFF우리 팀 용어집,,\r\n2024년 3월,가람,\r\n,,\r\n,원문,번역\r\n,cache,캐시\r\n,,\r\n,picker,picker',
    ],
    [
      'CSV with semicolons',
      'g.CSV',
      'sep=;\n"ko-KR";"en-US";"ja"\n"캐시";"cache";"a, b"\n"picker";"picker";"c, d"\n',
    ],
    ['CSV with no header', 'g.csv', 'cache,캐시\npicker,picker\n'.normalize('NFD')],
    ['tab-separated text', 'g.txt', '용어집\nen\tko\ncache\t캐시\npicker\tpicker\n'],
    ['TSV', 'g.tsv', 'term\tnote\ttranslation\ncache\ta, "b"\t캐시\npicker\t\tpicker\n'],
    ['flat JSON', 'g.json', '{\n\t"cache": "캐시",\n\t"picker": "picker",\n}'],
    [
      'nested JSON',
      'g.json',
      '{"title": "우리 용어", "web": {"cache": {"ko": "캐시", "note": "저장"}, "picker": "picker"}}',
    ],
    [
      'JSON rows',
      'g.json',
      '{"sourceLanguage": "en", "terms": [{"source": "cache", "targets": {"ja": "x", "ko": "캐시"}}, {"source": "picker", "doNotTranslate": true}]}',
    ],
    ['JSON arrays', 'g.json', '[["English", "Korean"], ["cache", "캐시"], ["picker", "picker"]]'],
    [
      'groups of rows',
      'g.yaml',
      '- category: 기본\n  terms:\n    - { en: cache, ko: 캐시 }\n    - { en: picker, ko: picker }\n    - { en: later, ko: }',
    ],
    ['YAML with a keep list', 'g.yml', 'version: 1\ndictionary:\n  cache: 캐시\nkeep_english:\n  - picker\n'],
  ])('%s', (_, path, source) => {
    expect(read(path, source)).toMatchObject({ rules: ['cache → 캐시', '→ picker'], notices: [] });
  });
});

test.each([
  ['g.md', table('영어|한국어|비고', 'user|사용자|유저 금지'), ['user, 유저 → 사용자']],
  ['g.md', table('영어|한국어|비고', 'user|사용자|음차 금지'), ['user → 사용자']],
  ['g.md', table('영어|한국어|비고', 'user|사용자|"유저"·"이용자"는 쓰지 않는다.'), ['user, 유저 → 사용자']],
  ['g.md', table('영어|한국어|비고', 'user|사용자|"고객"으로 옮기고 줄여 쓰지 않는다'), ['user → 사용자']],
  ['g.md', table('영어|한국어', 'method|메서드 (메소드 X)'), ['method, 메소드 → 메서드']],
  [
    'g.md',
    table('금지|권장', '유저<br>이용자|사용자', '로더|loader', 'Github|GitHub'),
    ['유저, 이용자 → 사용자', '로더 → loader', 'Github → GitHub'],
  ],
  [
    'g.md',
    table('한글|영어|표기', '로더|loader|영어', '서버|server|한글'),
    ['로더 → loader', 'server → 서버'],
  ],
  ['g.md', table('English|Korean|Use', 'cache|캐시|Settings page'), ['cache → 캐시']],
  [
    'g.md',
    table('원문|번역', 'route / routing|라우트 /라우팅', 'CI/CD|CI/CD'),
    ['route → 라우트', 'routing → 라우팅', '→ CI/CD'],
  ],
  ['g.md', table('원문|번역', 'note|중요합니다!', 'shim|', 'source|원문'), ['source → 원문']],
  ['g.md', table('용어|정규표현식|번역', 'Spec|`/스(?:펙\\|팩)/`|명세'), ['Spec, /스(?:펙|팩)/ → 명세']],
  ['g.md', `## 번역하면 안 되는 용어\n\n${table('용어|읽는 법', 'state|스테이트')}`, ['→ state']],
  ['g.md', `제품 이름은 번역하지 않는다.\n\n${table('원문|번역', 'hook|훅')}`, ['hook → 훅']],
  ['g.md', table('영어|한국어|비고', 'shortcut|단축키|Not 바로 가기'), ['shortcut → 단축키']],
  ['g.md', table('영어|한국어|비고', 'lock|잠금|고정에서 변경'), ['lock → 잠금']],
  ['g.md', table('영어|한국어', 'y|세로축', 'default|기(본)값'), ['→ 세로축', 'default → 기본값']],
  ['g.md', '## 영문 유지\n\n- `get`/`set`, `push`/`pop`', ['→ get', '→ set', '→ push', '→ pop']],
  [
    'g.md',
    '## 용어\n\n- request: 요청\n- retry queue size: 재시도 대기열 크기',
    ['request → 요청', 'retry queue size → 재시도 대기열 크기'],
  ],
  ['g.md', '## 영문 유지\n\n- ref, a?, slot, hook, store', ['→ ref', '→ slot', '→ hook', '→ store']],
  ['g.md', '```txt\n**Keep in English:**\n- slot, store\n```', ['→ slot', '→ store']],
  ['g.md', '헷갈리기 쉬운 말: 워크숍(워크샵 ✕).', ['워크샵 → 워크숍']],
  ['g.md', "사전을 따른다('쉘' 아닌 '셸', '메세지' 아닌 '메시지').", ['쉘 → 셸', '메세지 → 메시지']],
  ['g.md', "'클래스'가 아닌 '인스턴스'를 넘긴다.", []],
  ['g.md', '- 올바른 예: 초깃값, 입력 창\n- 잘못된 예: 입력창', ['입력창 → 입력 창']],
  ['g.md', table('쓰지 않는다|대신', '쉘|셸'), ['쉘 → 셸']],
  ['g.md', table('쓴다|미사용', '셸|쉘'), ['쉘 → 셸']],
  ['g.md', table('원문|번역|대체 번역', 'shell|셸|껍질'), ['shell → 셸, 껍질']],
  [
    'g.md',
    table('원문|번역', 'slot|상황에 따라 슬롯 또는 slot', 'key|암호 용어: 열쇠'),
    ['→ 슬롯, slot', 'key → 열쇠'],
  ],
  ['g.md', table('원문|번역', 'disk / disc|디스크, 원반'), ['disk, disc → 디스크, 원반']],
  ['g.md', table('원문|번역|금지', 'log / logger|로그 / 로거|일지'), ['log, 일지 → 로그', 'logger → 로거']],
  ['g.md', table('갈래|보기', '한글|셸(not 쉘), 사용자(not 유저)'), ['쉘 → 셸', '유저 → 사용자']],
  [
    'g.md',
    '## Do not translate\n\n- Code blocks\n- Commands, flags, and paths\n- slot, store, and ref',
    ['→ slot', '→ store', '→ ref'],
  ],
  ['g.md', '- 영문 표기 금지: loader, picker', []],
  ['g.md', '셸 (O) / 쉘 (X)', ['쉘 → 셸']],
  [
    'g.md',
    '붙여 쓴다: 웹사이트, 글꼴\n\n띄어 쓴다: 운영 체제',
    ['→ 웹사이트', '→ 글꼴', '운영체제 → 운영 체제'],
  ],
  ['g.md', 'request는 요청, reply는 "답신"으로 옮긴다.', ['request → 요청', 'reply → 답신']],
  ['g.md', 'Translate "request" as 요청 and "reply" as 답신.', ['request → 요청', 'reply → 답신']],
  ['g.md', 'request는 요청, reply는 답신으로 옮기지 않는다.', []],
  ['g.yml', '셸:\n  en: shell\n  wrong: [쉘]', ['shell, 쉘 → 셸']],
  ['g.md', '- 쓰레드 → 스레드\n- 로더 -> loader\n', ['쓰레드 → 스레드', '로더 → loader']],
  ['g.md', '## 커밋\n\n- feat: 새 기능\n- fix: 버그 수정\n\n작성 → 리뷰\n', []],
  ['g.md', table('옵션|설명', 'cache|임시 저장'), []],
  ['g.md', table('나쁜 예|좋은 예', '로더를 연다|loader를 연다'), []],
  ['g.json', '{"terms": {"source": "소스", "target": "대상"}}', ['source → 소스', 'target → 대상']],
  ['g.json', '{"메소드": "메서드", "config": ["구성", "설정"]}', ['메소드 → 메서드', 'config → 구성, 설정']],
  [
    'g.yml',
    'terms:\n  - { use: 스레드, not: [쓰레드, thread] }\nkeep: [콜 스택]',
    ['쓰레드, thread → 스레드', '→ 콜 스택'],
  ],
  [
    'prh.yml',
    'version: 1\nrules:\n  - expected: 서버\n    patterns: [써버, "/서[어]{1,2}버/"]\n    specs: [{ from: 써버, to: 서버 }]\n  - expected: jQuery\n  - GitHub',
    ['써버, /서[어]{1,2}버/ → 서버', 'jQuery → jQuery', 'GitHub → GitHub'],
  ],
])('%s: %j', (path, source, rules) => {
  expect(read(path, source)).toMatchObject({ rules, notices: [] });
});

test.each([
  ['g.csv', 'A,B\nloader,로더\n', 'g.csv:1: cannot tell which column'],
  ['g.csv', '로더,loader\n캐시,cache\n', 'g.csv:1: cannot tell which column'],
  [
    'g.md',
    `# 용어\n\n${table('영어|번역 1|번역 2', 'user|유저|사용자')}`,
    'g.md:3: cannot tell which column',
  ],
  ['g.yml', '메서드: [메소드]', 'g.yml:1: cannot tell whether'],
  ['g.yml', 'imports: [./more.yml]', 'g.yml:1: this import is left out'],
])('%s: %j gives no rule, and says why', (path, source, notice) => {
  expect(read(path, source)).toMatchObject({ rules: [], notices: [expect.stringContaining(notice)] });
});

test.each([
  ['g.json', '{\n"a": "가"\n"b": "나"}', /^g.json:\d: not valid JSON/],
  ['g.yml', '['.repeat(5000), /^g.yml: nested too deeply/],
  ['g.csv', 'en,ko\n"cache,캐시\n', /^g.csv: not valid CSV/],
])('a damaged %s is refused', (path, source, message) => {
  expect(() => read(path, source)).toThrow(message);
});

test('a rule is cited by the line that its row starts on', () => {
  const { entries } = read('g.csv', '용어집\n\nen,ko,note\ncache,캐시,"one\ntwo"\nserver,서버,\n');
  expect(entries.map(({ passage }) => passage.line)).toEqual([4, 6]);
});

describe('as terms', () => {
  const rulesOf = (source: string) => glossaryRules('g.csv', [{ path: 'g.csv', source }], reader, () => {});
  const termsOf = (source: string) =>
    rulesOf(source).terms.map(({ use, not, severity }) => `${not} ${severity ? '?' : '→'} ${use}`);

  test.each([
    ['method,메서드,', ['method → 메서드', '메소드 → 메서드'], []],
    ['elements,엘리먼트,', ['element → 엘리먼트'], []],
    ['bytes,바이트열,', ['bytes → 바이트열'], ['byte → 바이트열']],
    ['Memory Cache,Memory Cache,', ['메모리 캐시 ? Memory Cache', '메모리캐시 ? Memory Cache'], []],
    ['Pickers,Pickers,', ['피커 ? Pickers'], []],
    ['picker,picker,', ['피커 → picker'], []],
    ['user,사용자,', ['user → 사용자', '유저 ? 사용자'], []],
    ['user,사용자,유저 금지', ['유저 → 사용자'], []],
    ['user,사용자,게임에서는 유저', ['user ? 사용자'], ['유저 ? 사용자']],
    ['root,루트,경로를 가리킬 때 음차', ['root ? 루트'], []],
    ['config,"구성, 설정",', ['config ? 구성'], []],
    ['render,렌더링하다,', ['render ? 렌더링'], []],
    ['crate,크레이트,\ncrate,상자,', ['crate ? 크레이트'], []],
    ['import,import,\nimport,가져오기,', [], ['import → 가져오기', 'import ? 가져오기']],
  ])('%j', (rows, present, absent) => {
    const terms = termsOf(`en,ko,note\n${rows}`);
    expect(terms).toEqual(expect.arrayContaining(present));
    expect(terms.filter((term) => (absent as string[]).includes(term))).toEqual([]);
  });

  test('a file with no rule is refused', () => {
    expect(() => rulesOf('a,b\n1,2\n')).toThrow('g.csv: no rule on a term was found');
  });

  test('however its rows disagree, a glossary compiles, and no fix needs another', () => {
    const form = fc.constantFrom('hook', 'Hook', '훅', '후크', '갈고리', 'user', '유저', '사용자');
    fc.assert(
      fc.property(fc.array(fc.tuple(form, form), { minLength: 1, maxLength: 6 }), (rows) => {
        const rules = rulesOf(`use,avoid\n${rows.join('\n')}`);
        compileRules([rules], reader.lexicon);
        for (const { use } of rules.terms)
          expect(
            rules.terms.filter(
              (term) => term.use !== use && term.not[0]?.toLowerCase() === use.toLowerCase(),
            ),
          ).toEqual([]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test.each([
  ['g.csv', '용어집,번역 담당: 가람,\n원문,번역,금지\nuser,사용자,유저', ['user, 유저 → 사용자']],
  ['g.csv', '프로젝트 용어집,한국어\n작성일,봄\nEnglish,한국어\nuser,사용자', ['user → 사용자']],
  ['g.csv', '원문,번역\nuser,사용자\n원문,번역\ncache,캐시', ['user → 사용자', 'cache → 캐시']],
  ['g.csv', '원문,번역,금지\nuser,사용자,이용자\n,,유저', ['user, 이용자 → 사용자', 'user, 유저 → 사용자']],
  ['g.csv', '원문,번역,비고\nmethod,메소드,사용 금지\nthread,쓰레드,오역', []],
  ['g.csv', '원문,번역,상태\nmethod,메소드,폐기\ncache,캐시,확정', ['cache → 캐시']],
  ['g.csv', 'en,ko,forbidden\nmethod,메소드,TRUE', []],
  ['g.csv', '원문,번역\nthread,검토 중\nloader,논의 필요', []],
  ['g.json', '{ "cache": "캐시", // http://a\n "user": "사용자" }', ['cache → 캐시', 'user → 사용자']],
  [
    'g.md',
    '릴리즈가 아니라 릴리스, 라이센스가 아니라 라이선스로 적는다.',
    ['릴리즈 → 릴리스', '라이센스 → 라이선스'],
  ],
  ['g.md', 'Avoid loanwords (use 설정 not 세팅, 오류 rather than 에러).', ['세팅 → 설정', '에러 → 오류']],
  ['g.md', 'directory는 "디렉토리"가 아닌 "디렉터리"로 적는다.', ['directory, 디렉토리 → 디렉터리']],
  ['g.md', '스레드 대신 쓰레드를 쓰지 마세요. 예전에는 메서드 대신 메소드를 썼다.', []],
  ['g.md', '모듈 대신 모듈에 대한 함수를 쓴다. 병렬 작업이 아닌 잡을 돌린다.', []],
  ['g.md', '"hook"은 "훅"으로 음차하며, "후크"는 쓰지 않는다.', ['hook, 후크 → 훅']],
  [
    'g.md',
    '이 책에서는 method를 메서드로, function을 함수로 옮겼다.',
    ['method → 메서드', 'function → 함수'],
  ],
  ['g.md', 'state는 "상태"로 번역하고, React에서는 원문 그대로 둔다.', []],
  ['g.md', '## 용어\n\n- 저장소 (repository)\n- **array** 배열', ['repository → 저장소', 'array → 배열']],
  ['g.md', '## 한글로 쓰지 않는 용어\n\n- 캐시(cache)', []],
  ['g.md', '# 용어 사전\n\n## A\n\n### attention mask\n\n어텐션 마스크', ['attention mask → 어텐션 마스크']],
  ['g.md', '# 용어 사전\n\n### cache\n\n자주 쓰는 값을 담아 두는 곳이다.', []],
  ['g.md', '## Never translate\n\nWrite them verbatim.\n\n- **Tools:** Git, Ruby', ['→ Git', '→ Ruby']],
  ['g.md', '널리 쓰는 말은 영어 그대로 쓴다(예: commit, push).', ['→ commit', '→ push']],
  ['g.md', '영어 표기(loader, picker)는 쓰지 않는다. 메뉴는 원문 그대로 둔다(File, Edit).', []],
  ['g.csv', '원문,번역\ndatabase,문서 종류에 따라', []],
  ['g.md', '## 용어\n\n- cache -> 캐시\n- Solo -> 강조하는 기능인데, 고민 중', ['cache → 캐시']],
  ['g.md', 'Prefer `알림` over `노티피케이션`.', ['노티피케이션 → 알림']],
  ['g.md', "- **붙임**: '로그인'\n- **띄어쓰기**: '전화 번호'", ['→ 로그인', '전화번호 → 전화 번호']],
  ['g.md', `Translate ${'key as 키, and '.repeat(38)}!`, ['key → 키']],
  ['g.csv', '원문,금지,번역\nuser,유저、이용자,사용자', ['user, 유저, 이용자 → 사용자']],
  ['g.md', '## 목차\n\n- 캐시 (cache)', []],
  ['g.md', '## 용어집\n\n### user\n\n사용자', ['user → 사용자']],
  ['g.md', '- endpoint → keep as "엔드포인트"', ['endpoint → 엔드포인트']],
  ['g.md', '다음과 같이 번역하지 마세요.\n\n- React → 리액트', ['→ React']],
  ['g.md', '## 잘못된 예\n\n- cache → 캐쉬\n- 메소드 → 메서드', ['메소드 → 메서드']],
  ['g.md', '다음 단어는 발음 그대로 적는다.\n\n- container(컨테이너), volume(볼륨)', []],
])('a wrong rule is not made of %s: %j', (path, source, rules) => {
  expect(read(path, source)).toMatchObject({ rules, notices: [] });
});

test.each([
  ['g.md', `## 쓰지 말아야 할 번역\n\n${table('영어|한국어', 'method|메소드')}`, 'cannot tell', 0],
  ['g.json', '{ "mistranslations": { "Gemini": ["쌍둥이자리"] } }', 'cannot tell', 0],
  ['g.yml', 'deprecated:\n  method: 메소드', 'cannot tell', 0],
  [
    'g.csv',
    '원문,번역,금지\nuser,사용자,유저\nuser,유저,사용자',
    'g.csv:3: this wants 유저 for 사용자, and line 2',
    2,
  ],
])('a doubt in %s gets a notice: %j', (path, source, notice, count) => {
  const { entries, notices } = read(path, source);
  expect([entries.length, notices]).toEqual([count, [expect.stringContaining(notice)]]);
});

test('a severity in a glossary holds', () => {
  const source =
    'terms:\n  - { use: 사용자, not: [유저], severity: warning }\n  - { use: 캐시, not: [캐쉬] }';
  const { terms } = glossaryRules('g.yml', [{ path: 'g.yml', source }], reader, () => {});
  expect(terms.map(({ severity }) => severity)).toEqual(['warning', undefined]);
});
