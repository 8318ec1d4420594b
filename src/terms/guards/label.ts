import type { Span } from '../../base/span.ts';
import type { ProseBlock } from '../../markdown/types.ts';
import { isLatin, isSyllable, unitAt } from '../hangul/letters.ts';
import { ahead, anyOf, BARE_WORD, behind, clauseAround, CLOSERS, nounAhead, OPENERS } from './around.ts';
import type { Spot } from './spot.ts';

const { raw } = String;
const PRESS = '(?:누[르른를름릅]|눌[러렀]|(?:더블 ?|우)?클릭|탭[하한합해]|터치|체크[하한합해])';
const CHOOSE = `(?:${PRESS}|선택|고[르른를릅]|골라|[열연엽][다고어면니]|들어[가간갑]|이동)`;

const STEP = '(?: > |[›»▸▶] ?| [›»▸▶] )';
const ARROW = ' ?(?:→|->|⇒|=>|➡\uFE0F?|➔) ?';
const follows = (mark: string): ReturnType<typeof behind> =>
  behind(raw`\S${mark}\[?${OPENERS}(?:${BARE_WORD} ){0,3}`);
const precedes = (mark: string): ReturnType<typeof ahead> =>
  ahead(raw`(?: ${BARE_WORD}){0,3}${CLOSERS}\]?${mark}\S`);
const [followsStep, precedesStep] = [
  follows(`(?:${STEP}|(?<=[가-힣\\]])>)`),
  precedes(`(?:${STEP}|>(?=[가-힣[]))`),
];
const [followsArrow, precedesArrow] = [follows(ARROW), precedes(ARROW)];
/** An arrow also draws a flow of data, so it takes one of these to make it a path through menus. */
const MENU_CUE = new RegExp(
  `메뉴|탭|설정 ?[→-]|${PRESS}|선택[하한합해]|고[르른릅]|골라|들어[가간갑]|\\b${anyOf('File Edit View Window Help Tools Settings Preferences')}\\b`,
);

const MODIFIER = `(?:${anyOf('[Cc]trl CTRL Control [Aa]lt ALT [Ss]hift SHIFT [Cc]md Command Option Opt Win Meta Fn 컨트롤 시프트 쉬프트 알트 커맨드')}|[⌘⌥⇧⌃])`;
const endsChord = behind(raw`(?:${MODIFIER} ?[+-]|\uFFFC ?\+(?= ?[A-Z])) ?(?:\w{1,12} ?\+ ?){0,2}`);
const startsChord = ahead(raw`${MODIFIER} ?\+`);
const KEY = new RegExp(
  `^${anyOf(`enter return tab space escape esc delete del backspace insert home end shift control ctrl alt option
  command cmd windows meta function page_up page_down caps_lock up down left right 엔터 리턴 탭 스페이스 이스케이프 딜리트
  백스페이스 홈 시프트 쉬프트 컨트롤 알트 옵션 커맨드`)}$`,
  'i',
);
const namesKey = nounAhead(`${CLOSERS}\\]? ?`, '키 글쇠');

const CONTROLS = '버튼 단추 탭 메뉴 체크_박스 아이콘 대화_상자';
const REST = `(?: [A-Za-z]{1,20}){0,3}${CLOSERS} ?`;
const namesControl = nounAhead(REST, CONTROLS);
const namesPlace = nounAhead(REST, '창 패널 화면 항목 섹션');
const isPressed = ahead(`${REST}[을를] ${PRESS}`);
/** 캘린더 버튼 is any button with a calendar, until the reader is told to press it. */
const isOperated = ahead(`${CLOSERS} (?:(?:탭|메뉴)에서|(?:탭|메뉴|버튼)(?:[을를에]|으?로) ${CHOOSE})`);
const opensBracket = behind(raw`(?:^|[^\w가-힣^])[[<【][^[\]<>\n]{0,24}`);
const closesLabel = ahead(
  raw`[^[\]<>\n]{0,24}[\]>】] ?(?:${anyOf(`${CONTROLS} 키 창 패널 화면 항목 옵션`)}|(?:[을를에]|으?로) ${CHOOSE}|에서|[-–] ?\[)`,
);

function isInPath(text: string, span: Span): boolean {
  if (followsStep(text, span.start) || precedesStep(text, span.end)) return true;
  if (!followsArrow(text, span.start) && !precedesArrow(text, span.end)) return false;
  return MENU_CUE.test(`${clauseAround(text, span, 60)} ${text.slice(span.start, span.end + 2)}`);
}

/** Whether a block has any of the marks that a path, a chord or a bracketed label needs. */
export const LABEL_MARK = /[>›»▸▶→⇒➡➔+\]】]|(?:trl|lt|hift|md)-/;

/** Whether a word must match a screen or a keyboard: a menu, a key, a button or a tab. */
export function isLabel({ text }: ProseBlock, span: Span, hasMarks: boolean): boolean {
  const { start, end } = span;
  if (hasMarks) {
    if (isInPath(text, span) || endsChord(text, start) || startsChord(text, start)) return true;
    if (opensBracket(text, start) && closesLabel(text, end)) return true;
  }
  const first = unitAt(text, start);
  if (namesKey(text, end) && KEY.test(text.slice(start, end))) return true;
  if (!isLatin(first)) return !isSyllable(unitAt(text, end)) && isOperated(text, end);
  if (namesControl(text, end)) return true;
  if (first <= 0x5a) return namesPlace(text, end) || isPressed(text, end);
  return isPressed(text, end) && KEY.test(text.slice(start, end));
}

const namesMarkedControl = nounAhead(' ?', `${CONTROLS} 창 패널 화면 페이지 항목 링크 옵션 필드 입력란 칸`);
const isMarkedAndChosen = ahead(` ?(?:[을를에]|으?로) (?:${PRESS}|선택|[켜켠켭끄끈끕]|들어[가간갑])`);
const startsOperatedLabel = ahead(
  `(?: (?:${BARE_WORD}|추가)){1,3}${CLOSERS} ?(?:(?:탭|메뉴|화면)에서|(?:탭|메뉴|버튼|단추|화면|페이지)(?:[을를에]|으?로) ${CHOOSE})`,
);

/** Whether a word is anywhere in a label of several words: **메뉴얼 등록** 버튼. */
export function isInLabel({ text, end, marked }: Spot): boolean {
  if (startsOperatedLabel(text, end)) return true;
  if (!marked || marked.target !== undefined) return false;
  return namesMarkedControl(marked.after, 0) || isMarkedAndChosen(marked.after, 0);
}
