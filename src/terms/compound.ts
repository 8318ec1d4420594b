import type { Lexicon, Loanword } from './lexicon/types.ts';

/** English prefixes that have one reading. 프리 (pre, free) and 디 (de, D) do not. */
const PREFIXES: ReadonlyMap<string, string> = new Map([
  ['리', 're'],
  ['언', 'un'],
  ['논', 'non-'],
  ['서브', 'sub'],
  ['멀티', 'multi'],
]);
/** After another word these are the English -ing, not ring and ping: 그룹핑. */
const GERUND = /^[링핑킹싱윙]$/;
const MOST_PARTS = 3;
const MOST_READINGS = 4;

function joined(hangul: string, heads: readonly string[], last: Loanword): Loanword | undefined {
  const [first, ...others] = heads.flatMap((head) => last.english.map((word) => head + word));
  if (first === undefined) return undefined;
  const english: Loanword['english'] = [first, ...others.slice(0, MOST_READINGS - 1)];
  return { hangul, english, isName: false, isHomograph: false };
}

/** A word that the lexicon lists only in parts (이벤트핸들러, 리렌더), with its English composed. */
export function compoundOf(stem: string, lexicon: Lexicon, parts = MOST_PARTS): Loanword | undefined {
  if (parts < 2 || stem.length < 3) return undefined;
  for (let cut = stem.length - 1; cut > 0; cut--) {
    const head = stem.slice(0, cut);
    const prefix = PREFIXES.get(head);
    // One syllable starts too many other words (스피커, 플랫폼) to count as a part.
    const first = cut > 1 ? lexicon.lookup(head) : undefined;
    if (!prefix && !first) continue;
    const rest = stem.slice(cut);
    const last = lexicon.lookup(rest) ?? (first && compoundOf(rest, lexicon, parts - 1));
    if (!last || GERUND.test(rest)) continue;
    if (prefix && rest.length > 1 && !last.isName && !last.isHomograph) return joined(stem, [prefix], last);
    if (!first || (first.isHomograph && last.isHomograph) || (rest.length === 1 && last.isName)) continue;
    const heads = first.english.map((word) => `${word} `);
    return joined(stem, heads, last);
  }
  return undefined;
}

// Closed lists, because any dictionary word would also cut 비전공자 into 비전 and 공자, and 가드레일 into two.
const KOREAN_PREFIXES = '재 비 역 첫 각 새';
const KOREAN_SUFFIXES = '문 창 수 량 방 순 편 단 률 율 열 법 분 안 뒤';
const NOUNS = `가능 가상 감사 개발 개수 객체 검색 검증 결과 결제 경로 계층 공간 공식 공유 공통 공학 과정 과학 관련 관리 교환
  구문 구성 구조 구체 구현 권한 기능 기반 기본 기술 기존 내부 내용 단위 단일 대상 동적 목록 무한 문서 물리 논리 반환 방식
  배열 배포 번호 범위 변경 변수 변환 보안 복제 부모 부분 분산 분석 사용 사이 삭제 상위 상태 생성 설계 설정 설치 성능 속도 속성
  수정 순서 시간 실행 악성 압축 언어 역할 연결 영역 예제 오류 외부 요소 요청 원격 원시 응답 응용 이론 이름 인수 인증 임시 입력
  자료 자식 자체 작성 작업 장치 저장 전송 전역 전용 전체 접근 정보 정의 정적 제어 조각 종료 주소 중복 지연 처리 첨부 초기 최신
  추가 추론 추상 출력 크기 통합 특정 표준 하위 함수 형식 형태 호출 확인 환경 단축 동기 비동기 사용자 표현식 표기법 최적화 동안 측면 이외 사항 집합`;

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));
const HEADS = words(`${KOREAN_PREFIXES} ${NOUNS}`);
const ENDS = words(`${KOREAN_SUFFIXES} ${NOUNS}`);
const LONGEST_NOUN = 3;

interface Joined {
  readonly loanword: Loanword;
  /** Where it starts in the stem. */
  readonly offset: number;
}

/** A loanword written solid with a Korean noun or affix: 데이터구조, 재렌더링. */
export function joinedToKorean(stem: string, lexicon: Lexicon): Joined | undefined {
  // Short and doubtful loanwords turn up inside other words by chance.
  for (let length = 1; length <= LONGEST_NOUN && stem.length - length > 1; length++) {
    const first = ENDS.has(stem.slice(-length)) ? lexicon.lookup(stem.slice(0, -length)) : undefined;
    if (first && !first.isHomograph) return { loanword: first, offset: 0 };
    const last = HEADS.has(stem.slice(0, length)) ? lexicon.lookup(stem.slice(length)) : undefined;
    if (last && !last.isHomograph) return { loanword: last, offset: length };
  }
  return undefined;
}
