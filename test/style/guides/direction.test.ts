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
