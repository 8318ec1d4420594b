import { englishKey } from '../../base/english-key.ts';
import type { Span } from '../../base/span.ts';
import { codeAt } from '../../markdown/block.ts';
import { OPAQUE, type ProseBlock } from '../../markdown/types.ts';
import { isSyllable, runEnd, runStart, unitAt } from '../hangul/letters.ts';
import type { Lexicon } from '../lexicon/types.ts';
import { ahead, anyOf, behind, CLOSERS, nounAhead } from './around.ts';

const { raw } = String;
const OPERATOR = raw`(?:[=!]==?|[-+*<>:]?=|=>|&&|\|\|?)`;
/** What may stand in a list of arguments. */
const ARGUMENTS = '[^()가-힣\\n]{0,80}';

const isBoundLeft = behind(
  raw`[@#$%\\=\d\uFFFC]|\w[_&]|[?&]|(?:^|[^가-힣\s.])\.|(?:^|[\s(])[._/]`, // a sigil, a member, a query
  raw`(?:^|[^가-힣])-|[\w\uFFFC]::?|\w->|\w\[|\w<(?:[\w?]{1,30}, ?){0,3}`, // a flag, a package, a tag, a type
  raw`\b[a-z]\w{0,30}(?: ${OPERATOR}|:) `,
);
const isBoundRight = ahead(
  raw`[=\\@${'$'}{]|%(?![가-힣\s])|_\w|\.[a-z_]|-[\w\uFFFC]|::?[\w/]|->\w|<[\w?]|\[(?![^\]]{0,40}[가-힣])|[?!]:`,
  raw`\((?![A-Z])${ARGUMENTS}\)|\(["']| ${OPERATOR} [a-z\d"'[{(-]`,
);
const opensCall = behind(
  raw`(?:\b[a-z]\w{0,40}|\.\w{1,40}|[a-z][A-Z]\w{0,40})\(${ARGUMENTS}(?:\(${ARGUMENTS}\)${ARGUMENTS})?`,
);
const closesCall = ahead(raw`${ARGUMENTS}[()]`);
const opensList = behind(raw`\(${ARGUMENTS}`);
const closesParameters = ahead(raw`${ARGUMENTS}\) ?[=-]>`);
/** `<key>` and `<field, value>` stand for what is typed. */
const opensPlaceholder = behind('<[a-z ,-]{0,40}');
const closesPlaceholder = ahead('[a-z ,-]{0,40}>');
/** Lower case on both sides of a slash is a repository, a branch or a media type. `HTML/css` is a list. */
const endsPath = behind(raw`(?:\b[a-z\d][\w-]{0,40}|/-)/`);
const startsPath = ahead('/[a-z\\d*]');

const SUBCOMMAND = anyOf(`add apply attach build checkout cherry-pick clean clone commit compose config create
  delete deploy describe dev diff down exec fetch fmt generate get images info init inspect install list log login
  logs ls merge migrate mod new ps publish pull push rebase remote remove reset restart restore revert rm rmi run
  serve show start stash status stop switch tag test uninstall up update upgrade version branch`);
/** Programs whose name is seldom a word of the sentence. */
const SHELL =
  anyOf(`apt apt-get brew bunx cat cd chmod chown cp curl grep kubectl ls mkdir mv npx pipx rm sudo
  systemctl touch wget yum import`);
const TOOL =
  anyOf(`astro aws bun bundle cargo composer conda deno docker dotnet flutter gcloud gem gh git go gradle
  helm hugo java jekyll make mix mvn next ng node npm php pip3? pnpm podman poetry python3? rails ruby rustup swift
  terraform uv vite vue webpack yarn`);
const COMMAND = new RegExp(
  raw`(?:^|[ ("'])(?:--?[A-Za-z]|\$ [a-z]|${SHELL} [a-z.\uFFFC]|${TOOL} ${SUBCOMMAND}\b|(?:python3?|node|java|ruby|php|bash|sh) \uFFFC)`,
);
const isCommandText = (code: number): boolean =>
  (code >= 0x20 && code < 0x7f && code !== 0x2c) || code === 0xfffc;

/** Log levels, HTTP methods, SQL and other words that are typed in capitals. */
const CONSTANT = new RegExp(
  `^${anyOf(`TRACE DEBUG INFO NOTICE WARN WARNING ERROR FATAL CRITICAL GET POST PUT PATCH DELETE HEAD OPTIONS SELECT
  INSERT UPDATE CREATE ALTER DROP TABLE INDEX VIEW JOIN WHERE FROM COMMIT ROLLBACK NULL TRUE FALSE DEFAULT PATH HOME
  USER PORT HOST COPY RUN`)}$`,
);
const BUILT_IN = new RegExp(
  `^${anyOf(`Array String Number Boolean Function Promise Symbol Map Set Date Error Proxy Reflect Math Integer Long
  Double Float List Optional Record Any Option Result Exception`)}$`,
);
const followsWord = behind('[^\\s.?!:]\\s?');
const followsEnglish = behind('[A-Za-z] ');
const precedesEnglish = ahead(' [A-Za-z]');

const GAP = `${CLOSERS} ?(?:(?:이?라는|이?란) )?`;
/** After these nouns' own word comes what is typed: `build 명령`. */
const namesCommand = nounAhead(
  GAP,
  '명령 명령어 커맨드 패키지 바이너리 실행_파일 디렉터리 디렉토리 폴더 브랜치 계정',
);
const namesCode = nounAhead(
  GAP,
  `옵션 플래그 키워드 예약어 변수 환경_변수 상수 함수 메서드 메소드 클래스 인터페이스 타입 자료형 속성 프로퍼티 필드 칼럼 컬럼
  매개_변수 파라미터 인자 인수 태그 연산자 지시어 디렉티브 어노테이션 애너테이션 애노테이션 모듈 헤더 구문 문 절`,
);
/** These say what kind of function or type it is, not what it is called. */
const KIND = new RegExp(
  `^${anyOf(`callback generic wrapper helper util utility arrow lambda handler closure member instance local global
  primitive reference custom factory activation loss hash query environment literal union template test`)}$`,
  'i',
);

function isName(words: string, lexicon: Lexicon): boolean {
  return lexicon.spellingsOf(englishKey(words)).some((entry) => entry.isName);
}

function isInCommand(text: string, { start, end }: Span): boolean {
  const first = runStart(text, start, isCommandText);
  const last = runEnd(text, end, isCommandText);
  // A command has several words, and most English here is one word between Korean ones.
  if (start - first < 2 && last - end < 2 && !text.slice(start, end).includes(' ')) return false;
  const found = COMMAND.exec(text.slice(first, last));
  if (!found) return false;
  const between = text.slice(Math.min(end, first + found.index), Math.max(start, first + found.index + 1));
  return !/[.:)] |\(/.test(between) && (first + found.index < end || /^ -/.test(found[0]));
}

function isBound(block: ProseBlock, { start, end }: Span, isLowerCase: boolean): boolean {
  const { text } = block;
  const followsKorean = unitAt(text, start - 1) === 0x20 && isSyllable(unitAt(text, start - 2));
  if (!followsKorean && start > 0) {
    if (isBoundLeft(text, start) || (isLowerCase && endsPath(text, start))) return true;
    if (opensCall(text, start) && closesCall(text, end)) return true;
    if (isLowerCase && closesPlaceholder(text, end) && opensPlaceholder(text, start)) return true;
    if (opensList(text, start) && closesParameters(text, end)) return true;
  }
  if (isSyllable(unitAt(text, end))) return false;
  if (text[end] === OPAQUE) return codeAt(block, end) !== undefined;
  return isBoundRight(text, end) || (isLowerCase && startsPath(text, end));
}

/** Whether English is something to type or the name of something in code, by its place in the sentence. */
export function isLiteral(block: ProseBlock, span: Span, lexicon: Lexicon): boolean {
  const { text } = block;
  const { start, end } = span;
  const words = text.slice(start, end);
  const isLowerCase = words.charCodeAt(0) >= 0x61;
  if (isBound(block, span, isLowerCase) || isInCommand(text, span) || CONSTANT.test(words)) return true;
  // The last word of a phrase is no name by itself: `arrow function 문법`, `Object Storage`.
  if (words.includes(' ') || followsEnglish(text, start) || precedesEnglish(text, end)) return false;
  if (words === 'Object' || (BUILT_IN.test(words) && followsWord(text, start))) return true;
  if (isLowerCase && namesCommand(text, end)) return true;
  return namesCode(text, end) && !KIND.test(words) && !isName(words, lexicon);
}

/** Hangul that is typed: the value in `?q=피커`, or `--피커`. */
export const isTypedHangul = behind(raw`[A-Za-z]=|(?:^|\s)--`);

const followsNumber = behind(raw`(?:^|\s)\d{1,4} |\w[/+]`);
/** A counted number (thread 2개) binds nothing. */
const precedesNumber = ahead(raw` v?\d[\d.]{0,12}(?![\d.]|[개번가명회초분배줄])|[/+]\w`);

/** `eventHandler` is code and `javaScript` a slip, `STATE` a constant and `JAVA` a name, `docker-compose` a program. */
export function looksLikeCode(text: string, { start, end }: Span, lexicon: Lexicon): boolean {
  const words = text.slice(start, end);
  const isNumbered = followsNumber(text, start) || precedesNumber(text, end);
  if (!isNumbered && !/.[A-Z_-]/.test(words)) return false;
  const entries = lexicon.spellingsOf(englishKey(words));
  const isNamed = entries.some((entry) => entry.isName);
  const isListed = entries.some(({ english }) => english.includes(words));
  // A numbered name says nothing of the site's script, but its letter case can still slip: `python 3`.
  if (isNumbered)
    return isListed || (entries.length > 0 && !entries.some(({ english }) => /[A-Z]/.test(english[0])));
  if (isListed) return false;
  if (/^[a-z\d]+(?:-[a-z\d]+)+$/.test(words)) return words.split('-').some((part) => isName(part, lexicon));
  if (isNamed) return false;
  if (/^[A-Z]{4,}$/.test(words)) return entries.length > 0;
  return /_|\b[a-z]{2,}[A-Z][a-z]/.test(words) || (entries.length > 0 && /[a-z][A-Z][a-z]/.test(words));
}
