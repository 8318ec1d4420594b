import { englishKey } from '../../src/base/english-key.ts';
import { plainBlock } from '../../src/markdown/block.ts';
import { OPAQUE, type ProseBlock } from '../../src/markdown/types.ts';
import type { Lexicon, Loanword } from '../../src/terms/lexicon/types.ts';
import { occurrencesIn } from '../../src/terms/occurrences.ts';
import { scan } from '../../src/terms/scan.ts';

/** A block of plain text, in which backticks make inline code. */
export function blockOf(written: string): ProseBlock {
  const code = new Map<number, string>();
  let removed = 0;
  const text = written.replace(/`([^`]*)`/g, (whole, value, index) => {
    code.set(index - removed, value);
    removed += whole.length - 1;
    return OPAQUE;
  });
  return { ...plainBlock(text), code };
}

const ENTRIES = `피커=picker 스피커=speaker 서버=server 컴포넌트=component 훅=hook 로그=log 로그인=login 매크로=macro
  람다=lambda 디스플레이=display 워크플로=workflow 워크플로우=workflow 메시지=message 로드=load 로드맵=roadmap 록=lock
  머지=merge 이벤트=event 핸들러=handler 렌더=render 렌더링=rendering 데이터=data 로직=logic 풀*=pool,pull 바*=bar
  빈*=bean 배치*=batch 리퀘스트=request 풀_리퀘스트=pull_request 콜=call 스택=stack 콜_스택=call_stack 스레드=thread
  쓰레드=thread 커스텀=custom 버튼=button 캘린더=calendar 구글=Google 프롭=prop,props 프로퍼티=property,prop 챕터=chapter
  스펙=spec 툴=tool 사이드=side 로=row 웹=web 웹_로그=web_log 폼=form 봇=bot 깃=Git 돔=DOM 자바스크립트=JavaScript
  노드=node,Node.js 이벤트_리스너=event_listener 테스트=test 체리=cherry`;
const KOREAN = new Set('기본적 바로 목록 하도록 나머지 구조 설정 비동기 달력 상태 함수 바다 배치'.split(' '));
const NOUNS = new Set('목록 구조 설정 달력 상태 함수 바다 환경 변수 반환 값'.split(' '));
const UNLISTED = new Set(['프리필', '데이트', '피커링']);

const entries = ENTRIES.split(/\s+/).map((entry): Loanword => {
  const [hangul, english] = entry.replaceAll('_', ' ').split('=');
  return {
    hangul: hangul.replace('*', ''),
    english: english.split(',') as [string],
    isName: /^[A-Z][a-z]/.test(english),
    isHomograph: hangul.endsWith('*'),
  };
});
const byHangul = new Map(entries.map((entry) => [entry.hangul, entry]));

/** Small and fixed, so that these tests do not move with the shipped word list. */
export const lexicon: Lexicon = {
  lookup: (hangul) => byHangul.get(hangul),
  startsPhrase: (hangul) => entries.some((entry) => entry.hangul.startsWith(`${hangul} `)),
  spellingsOf: (key) => entries.filter((entry) => entry.english.some((each) => englishKey(each) === key)),
  isKorean: (hangul) => KOREAN.has(hangul),
  mayBeLoanword: (hangul) => UNLISTED.has(hangul),
  soundMatcher: () => () => undefined,
  nameOf: () => undefined,
  spellingOf: () => undefined,
  spacingOf: () => undefined,
  standingOf: () => undefined,
  sensesOf: () => undefined,
  votesFor: () => undefined,
  gauge: () => new Map(),
  translationsOf: () => [],
  noun: (hangul) => (NOUNS.has(hangul) ? [] : undefined),
  isOtherLoanword: () => false,
};

export function occurrencesOf(text: string, words: Lexicon) {
  const prose = { blocks: [blockOf(text)], code: [] };
  return occurrencesIn({ prose, ...scan(prose, words) }, words);
}
