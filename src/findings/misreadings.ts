// Places where the letters are the term's, but the sentence shows that they are something else.
import { ahead, BARE_WORD, behind, CLOSERS, nounAhead, OPENERS } from '../terms/guards/around.ts';
import type { Spot } from '../terms/guards/spot.ts';
import type { Hold } from './types.ts';

const { raw } = String;
const HANGUL = /[가-힣]/;

/** A dash also sets off a remark, so it takes three short steps to make a path: 속성 - 일반 - 출력 디렉터리. */
const WORD = raw`(?:${BARE_WORD}|[A-Z][\w/+#]{1,20}|추가)`;
const [STEP, DASH] = [`${WORD}(?: ${WORD}){0,3}`, ' [-–] '];
const followsDash = behind(raw`\S${DASH}(?:${WORD} ){0,3}`);
const followsSteps = behind(raw`\S${DASH}${STEP}${DASH}(?:${WORD} ){0,3}`);
const precedesDash = ahead(raw`(?: ${WORD}){0,3}${DASH}\S`);
const precedesSteps = ahead(raw`(?: ${WORD}){0,3}${DASH}${STEP}${DASH}\S`);

function isInDashedPath({ text, start, end }: Spot): boolean {
  return followsDash(text, start)
    ? followsSteps(text, start) || precedesDash(text, end)
    : precedesSteps(text, end);
}

const followsSearchBox = behind(`검색 ?(?:창|란|칸|바|상자|박스|필드)에(?:서|다가?)? ${OPENERS}`);
const isTyped = ahead(`${CLOSERS} ?[을를]? ?(?:입력|검색|타이핑|넣|[치친칩쳐])`);
const isSearchedBy = ahead(`${CLOSERS} ?으?로 (?:검색|태그|태깅)(?:[하한할합해했되된]|$)`);
const followsSubject = behind(raw`[a-z\uFFFC] ?[이가] `);
const isCondition = ahead(' ?(?:[인일] (?:경우|때)|이?라?면(?![가-힣]))');

/** What the reader types, or the value that a field has: `mode가 default인 경우`. */
function isExactText({ text, start, end, written, marked }: Spot): boolean {
  if (followsSearchBox(text, start) && isTyped(text, end)) return true;
  const isLowerCase = /^[a-z]+$/.test(written);
  if (isSearchedBy(text, end)) return isLowerCase || marked?.text === written;
  return isLowerCase && followsSubject(text, start) && isCondition(text, end);
}

/** English goes on past an initial, or a hyphen with a stray space: John Q. Page, Cache- Control. */
const followsInitial = behind(raw`\b[A-Z](?:[a-z]{1,20} |\. ?)[A-Z]\. ?`);
const precedesRestOfName = ahead(raw` [A-Z]\. ?[A-Z]|- [A-Z]`);

/** A folder's name may have a capital, and may stand in a list of them. */
const namesFolder = nounAhead(raw`${CLOSERS}(?:, \w{1,30}){0,4} `, '디렉터리 디렉토리 폴더 브랜치');

/** Brackets that touch a word and hold only English give its original, however that word is spelt. */
const opensOriginal = behind(raw`[가-힣\uFFFC][(（]`);
const closesOriginal = ahead('(?:, ?[A-Z]{2,8})?[)）]');
const isDefined = ahead(
  raw`${CLOSERS} ?(?:[은는]|이?란) (?:[^\s.]{1,12} ){0,2}[^\s.]{1,12}라는 (?:사전적인? )?(?:뜻|의미)`,
);

const followsNoun = behind(raw`(?:[A-Za-z\d\uFFFC]|[가-힣]{2}(?<![을를은는이가에서로와과의도고면다게히])) ?`);
const opensKoreanWord = ahead('-[가-힣]');
/** As a verb's stem these take 은 and 을, and 셋 and 넷 are also numbers. */
const mayBeKorean = ahead('잡[은을] ', '[셋넷](?:[은이을의과도만]|으로)');

/** One syllable is too easily another word or a piece of one, unless a noun before it tells: 배치 잡을. */
function isStraySyllable({ text, start, end }: Spot): boolean {
  if (end - start > 1) return false;
  return opensKoreanWord(text, end) || (mayBeKorean(text, start) && !followsNoun(text, start));
}

export function misreadingOf(spot: Spot): Hold | undefined {
  const { text, start, end, written, use, kind } = spot;
  if (isInDashedPath(spot)) return 'label';
  // In lower case, next.js may be a file.
  if (isExactText(spot) || /^[a-z]+\.js\b/.test(written)) return 'literal';
  if (isStraySyllable(spot)) return 'other-sense';
  if (kind === 'case' || kind === 'spacing' || kind === 'spelling') return undefined;
  if (isDefined(text, end)) return 'deliberate';
  if (HANGUL.test(written) || !HANGUL.test(use)) return undefined;
  if (namesFolder(text, end)) return 'literal';
  if (opensOriginal(text, start) && closesOriginal(text, end)) return 'deliberate';
  return /^[A-Z]/.test(written) && (followsInitial(text, start) || precedesRestOfName(text, end))
    ? 'name'
    : undefined;
}
