import { englishKey } from '../../base/english-key.ts';
import { tailAfter } from '../particle.ts';
import { ahead, anyOf, BARE_WORD, behind, clauseAround, CLOSERS, nounAhead, OPENERS } from './around.ts';
import type { Spot } from './spot.ts';

// Names that are written without backticks. These signs are weaker than those of `literal.ts`, so the word is reported.

const { raw } = String;
const NAME = raw`(?:[A-Za-z][\w.-]{0,40}|\uFFFC)`;

/** `shape: …`, `shape (int) - …` and `width, height: …` each open an entry in a list of parameters. */
const opensEntry = behind(raw`(?:^|\n)[^\w가-힣\uFFFC]{0,3}(?:${NAME}(?:, | ?/ ?)){0,4}`);
const endsHeadword = ahead(
  raw`(?:(?:, | ?/ ?)${NAME}){0,4}${CLOSERS}\??(?: ?[([][^()[\]]{1,60}[)\]]){0,2}(?: ?\uFFFC)?(?:\s{0,3}[:：]|\s{1,3}(?:[-–—=→]|[-=]>)\s|\n|$)`,
);

const COMMA = '(?:, ?| ?[/·] ?)';
const AND = '(?:,? (?:및|또는|혹은|그리고) | ?(?:[와과]|이?나|이?랑) )';
const LISTED_BEFORE = new RegExp(raw`(?<=((?:${NAME}(?:${COMMA}|${AND})){0,3}))`, 'y');
const LISTED_AFTER = new RegExp(`(?:(?:${COMMA}|${AND})${NAME}){0,8}`, 'y');

/** Things that go by a name in code or in a file of settings. */
const FIELDS =
  '값 속성 속성값 필드 옵션 항목 인자 인수 매개_변수 파라미터 변수 프로퍼티 칼럼 컬럼 열 키 플래그';
const namesField = nounAhead(`${CLOSERS} ?(?:등의 |같은 |[두세네] )?`, FIELDS);
const namesPart = nounAhead(
  `${CLOSERS} `,
  '테이블 단락 섹션 블록 어트리뷰트 엘리먼트 요소 프로젝트 레이블 라벨',
);
const namesType = nounAhead(
  `${CLOSERS} ?`,
  '객체 오브젝트 인스턴스 모델 엔티티 컴포넌트 위젯 구조체 열거형 트레이트 트레잇 파사드 리소스 테이블 노드 이벤트 훅',
);
const isDeclared = ahead(`${CLOSERS} ?[을를] (?:선언|상속|구현|주입|임포트|import)`);
const namesThing = nounAhead(`${CLOSERS} ?`, `${FIELDS} 객체 인스턴스 모드 파일 이벤트 훅 설정`);
const followsItsKind = behind(
  raw`(?:^|\s)${anyOf('인자 인수 매개_변수 파라미터 필드 속성 옵션 변수 칼럼 컬럼 프로퍼티 단어')}(?:인|으?로는?)? ${OPENERS}`,
);
const isGivenAValue = ahead(
  raw` ?[을를은는이가] (?:true|false|null|None|True|False|\d+|\uFFFC|"\w+"|'\w+') ?(?:으?로 (?:설정|지정|[두둔둡]|바[꾸꾼꿉꿔]|변경)|이?면|[인일] (?:경우|때))`,
);

/** The value in `mode를 production으로 설정한다`. */
const followsSetting = behind(raw`(?:[a-z\uFFFC] ?|값|속성|옵션|필드)[을를은는] ${OPENERS}`);
const isSetTo = ahead(`${CLOSERS} ?으?로 (?:설정|지정|입력|변경|[두둔둡]|바[꾸꾼꿉꿔])`);

const isCalledSo = ahead(
  raw`(?: ${BARE_WORD}){0,2}${CLOSERS} ?이?(?:라는|란) (?:이름|제목|명칭|글자|문구|문자열|키워드|검색어|프로젝트|폴더|파일)`,
);
const followsNaming = behind(
  raw`(?:이름|제목|명칭|(?:파일|폴더|변수|필드|제품|회사|상품|서비스)명)(?:[은이을]|:) ${OPENERS}(?:${BARE_WORD} ){0,2}`,
);
const endsNaming = ahead(
  raw`(?: ${BARE_WORD}){0,2}${CLOSERS} ?(?:으?로 |이?라고|이?다|입니다|인 |이?며|이?고 |$)`,
);

/** The rest of a file's name: `메뉴얼 초안.txt`, `메뉴얼 (1).pdf`. In `설정 디렉토리 config.yml` the name starts later. */
const NAME_PARTS = raw`(?:[ _-]{0,3}(?:${BARE_WORD}(?![가-힣\w])|\\?[([][^()[\]]{1,20}[)\]])){0,4}`;
const DOCUMENT = anyOf('txt pdf docx? xlsx? pptx? hwpx? csv zip png jpe?g gif svg mp[34] mov');
const endsFileName = ahead(
  raw`${NAME_PARTS}(?:\.${DOCUMENT}|(?<=[가-힣)\]])(?<![다요])\.[a-z][a-z\d]{0,4})(?![A-Za-z])`,
);

/** Whether a word of either script is what something is called. */
export function isInGivenName({ text, start, end, restOfLine }: Spot): boolean {
  return (
    isCalledSo(text, end) ||
    (followsNaming(text, start) && endsNaming(text, end)) ||
    endsFileName(restOfLine, 0)
  );
}

function matchAround(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  const [whole = '', captured] = pattern.exec(text) ?? [];
  return captured ?? whole;
}

/** `host, user, password` are fields, and so are `user와 password 값`. `request와 response` are words. */
function isInListOfFields({ text, start, end, kind }: Spot): boolean {
  const after = matchAround(LISTED_AFTER, text, end);
  const others = (matchAround(LISTED_BEFORE, text, start) + after).match(new RegExp(NAME, 'g')) ?? [];
  if (others.length === 0) return false;
  return namesField(text, end + after.length) || (others.length > 1 && kind !== 'case');
}

/** `query` is a variable in a clause that has `deferredQuery`. */
function isBesideLongerName(spot: Spot): boolean {
  const words = clauseAround(spot.text, spot, 40).match(/\b[a-z]+(?:[A-Z][a-z]+)+/g) ?? [];
  return words.some((word) => word.split(/(?=[A-Z])/).some((part) => part.toLowerCase() === spot.written));
}

const opensAside = behind(raw`[A-Za-z\uFFFC] ?[(（](?:[A-Za-z ,]{0,60})`);
const closesAside = ahead('[A-Za-z ,]{0,60}[)）]');
const precedesCode = ahead(' \uFFFC');
const followsHyphen = behind('[가-힣]-');

/** Whether English may be the name of a parameter, a field or a type. `code` is the post's inline code. */
export function mayBeIdentifier(spot: Spot, code: () => ReadonlySet<string>): boolean {
  const { text, start, end, written, kind, lineBefore, restOfLine, marked, lexicon } = spot;
  if (/[가-힣]/.test(written)) return false;
  const name = lexicon.nameOf(englishKey(written));
  const isCapitalised = /^[A-Z]/.test(written);
  if (name && isCapitalised && (!name.isAlsoWord || lexicon.lookup(spot.use)?.isName)) return false;
  const isMarkedAlone = marked?.text === written;
  const isBoldHeadword = isMarkedAlone && start === 0 && !isCapitalised && tailAfter(text, end) === '';
  if (isBoldHeadword || (opensEntry(text, start) && endsHeadword(text, end)))
    return kind !== 'case' || !isCapitalised;
  if (isInListOfFields(spot) || isGivenAValue(text, end)) return true;
  if (followsSetting(text, start) && isSetTo(text, end) && !isCapitalised) return true;
  const isCodeOnLine = (): boolean => `${lineBefore}${restOfLine}`.includes(`\`${written}\``);
  if (
    code().has(written) &&
    (isMarkedAlone || namesThing(text, end) || precedesCode(text, end) || isCodeOnLine())
  )
    return true;
  if (kind === 'case' || name?.isAlsoWord === false) return false;
  // What stands after a hyphen or in brackets gives the original: 일괄-batch, RDX(Data).
  if (followsHyphen(text, start) || (opensAside(text, start) && closesAside(text, end))) return true;
  if (written.includes(' ')) return false;
  if (isBesideLongerName(spot)) return true;
  if (isCapitalised && isDeclared(text, end)) return true;
  return followsItsKind(text, start) || (isCapitalised ? namesType : namesPart)(text, end);
}
