import { englishKey } from '../../base/english-key.ts';
import { ahead, anyOf, BARE_WORD, behind, CLOSERS, nounAhead } from './around.ts';
import type { Spot } from './spot.ts';

// Words that someone else has spelt: the names of companies and products, and the titles of works.

const { raw } = String;
const WORDS_BEFORE = `(?:${BARE_WORD} ){0,2}[가-힣]{0,6}`;
const WORDS_AFTER = `(?: ${BARE_WORD}){0,2}`;
const INCORPORATED = raw`(?:\([주유재사]\)|[㈜㈔]|(?:주식|유한|합자)회사|(?:재단|사단)법인)`;
/** Those that name their products in Hangul: 카카오 비즈니스, 네이버 클라우드. */
const MAKER = anyOf(
  '네이버 카카오 구글 애플 삼성 엘지 LG SK KT 현대 롯데 신한 토스 쿠팡 아마존 마이크로소프트',
);

const followsOwner = behind(`${INCORPORATED} ?${WORDS_BEFORE}`, `(?<![가-힣\\w])${MAKER} ?`);
const precedesOwner = ahead(raw`${WORDS_AFTER} ?(?:${INCORPORATED}|[™®社]|,? (?:Inc|Corp|Co|Ltd|LLC)\b)`);
const namesBody = nounAhead(
  ' ?',
  '진흥원 연구소 연구원 협회 학회 재단 대학교 대학원 학과 학부 사업부 사업팀 사업본부 코리아',
);
/** A company's name is often written solid, from a loanword and its country or trade: 데이타솔루션. */
const SOLID_NAME = new RegExp(
  `^${anyOf('한국 대한 코리아')}..|..${anyOf('솔루션 솔루션즈 시스템즈 소프트 테크 뱅크 미디어 랩 랩스 웍스 그룹 코리아 파트너스 컨설팅 전자 통신')}$`,
);
/** One joins, leaves or founds nothing but a company. */
const isEmployer = ahead(
  raw`${WORDS_AFTER}${CLOSERS}(?:(?:에서?|으?로|[을를]) (?:${BARE_WORD} )?(?:입사|퇴사|이직|취업|취직|재직|근무|창업|설립|인턴)|에 (?:다[니닌닙녀녔]|합격)|에서 일[하한합해했]| (?:입사|퇴사|재직|채용)|이?(?:라는|란) (?:회사|기업|업체|스타트업|제품|상품|브랜드|앱))`,
);

/** Only a person is honoured: 제이슨이 알려 주셨다. */
const isHonoured = ahead(
  ' ?(?:님|께서)',
  ' 씨[가는와의에를]',
  '[이가은는] [^.?!]{0,40}(?:[하주]셔서|[하주]셨|말씀)',
);

const CAPITALISED = raw`[A-Z][A-Za-z\d]{0,30}`;
const ENGLISH = raw`[A-Za-z][A-Za-z\d-]{0,30}`;
/** Three English words in a row are a name or a title: Pod Disruption Budget. */
const isInLongName = (text: string, start: number, end: number): boolean =>
  followsTwo(text, start) || precedesTwo(text, end) || (followsOne(text, start) && precedesOne(text, end));
const [followsOne, precedesOne] = [behind(`${CAPITALISED} `), ahead(` ${CAPITALISED}`)];
const [followsTwo, precedesTwo] = [behind(`${ENGLISH} ${ENGLISH} `), ahead(` ${ENGLISH} ${ENGLISH}`)];

/** Whether a word may be part of the name of a company, a product or a person. */
export function isInProperName({ text, start, end, written, use, kind, lexicon }: Spot): boolean {
  const isMakersOwn =
    lexicon.nameOf(englishKey(use))?.isAlsoWord === false || lexicon.lookup(use)?.isName === true;
  if (!/[가-힣]/.test(written) && kind !== 'case' && isInLongName(text, start, end)) return true;
  if (kind === 'case' && isMakersOwn) return false;
  if (kind === 'spelling' && SOLID_NAME.test(written) && !lexicon.lookup(use)) return true;
  if (kind === 'to-english' && isHonoured(text, end)) return true;
  return (
    followsOwner(text, start) || precedesOwner(text, end) || namesBody(text, end) || isEmployer(text, end)
  );
}

const WORK = '책 도서 저서 교재 논문 강의 강연 강좌 발표 영화 기사 칼럼 글 포스트 포스팅 영상 시리즈';
const followsWork = behind(raw`(?:^|\s)${anyOf(WORK)}인?:? `);
const namesWork = nounAhead(' ?(?:이?라는 |이?란 )?', WORK);
const isCalledAWork = nounAhead(`(?: [가-힣\\w]{1,10}){0,4}${CLOSERS} ?이?(?:라는|란) `, WORK);
const isRead = ahead(
  '[을를] (?:읽|수강|집필|출간|번역)',
  raw` ?\((?:[^()]{0,30}\b(?:19|20)\d\d|[^()]{1,20} (?:저|지음))\)`,
);

/** Whether a word is in the title of a work that a sentence names. */
export function isInTitle({ text, end, written, kind, marked }: Spot): boolean {
  if (isCalledAWork(text, end)) return true;
  if (!marked) return false;
  // A link of several words, all English, keeps the title of its page.
  if (marked.target !== undefined)
    return kind !== 'case' && marked.text !== written && /^[ -_a-~]+$/.test(marked.text);
  const { before, after } = marked;
  return (
    followsWork(before, before.length) ||
    namesWork(after, 0) ||
    (marked.text.includes(' ') && isRead(after, 0))
  );
}

const SENTENCE = /[다요죠함음됨임](?:[.!?:]|$)/;
const IMPRINT =
  /[,(] ?(?:19|20)\d\d(?:[,.)]|년?\)?$)|출판|지음|옮김|[가-힣] [저역][,.)]|ISBN|\bpp?\. ?\d|^(?:출처|원문|원제) ?:/;
const ADDRESS = /^[^가-힣]{0,5}(?:[^.]{0,80}[\s(<:])?https?:\/\//;
const SOURCES =
  /^[^가-힣A-Za-z]*(?:(?:참고|참조|관련|추천) ?(?:문헌|도서|서적|논문)|참[고조](?: ?(?:자료|링크|사이트|문서)|한 .*)?|출처|레퍼런스|references?|bibliography|sources)[^가-힣A-Za-z]*$/i;
const LONGEST_ENTRY = 300;

/** Whether a block cites a work: it has an imprint or an address, or stands under a heading such as 참고 문헌. */
export function isReference({ text, restOfLine }: Spot, heading: string): boolean {
  if (text.length > LONGEST_ENTRY) return false;
  return IMPRINT.test(text)
    ? !/[다요]\.$/.test(text)
    : !SENTENCE.test(text) && (SOURCES.test(heading) || ADDRESS.test(restOfLine));
}
