import type { Span } from '../../base/span.ts';
import type { ProseBlock } from '../../markdown/types.ts';
import { isAlphanumeric, isSyllable, REACH, syllablesAt, unitAt } from '../hangul/letters.ts';
import { tailKind } from '../hangul/tail.ts';
import { ahead, anyOf, BARE_WORD, behind, clauseAround, CLOSERS, OPENERS } from './around.ts';
import type { Spot } from './spot.ts';

const { raw } = String;
const WORD = anyOf('말 낱말 단어 용어 표기 표현 철자 번역어 외래어');
const VERDICT = '(?:[OXox○×✓✔✗✘❌⭕✅]\uFE0F?|틀림|맞음|잘못|오타|비표준|표준어)';
const SPELL = '(?:표기|음차|발음[하한합해되된됩]|번역[하한합해했])';

const isTalkedOf = ahead(
  raw`${CLOSERS} ?(?:[(（]${VERDICT}[)）]|[❌⭕])`,
  raw`${CLOSERS} ?이?(?:라는|란) (?:영어 ?|영|한글 )?${WORD}(?![가-힣]{3})(?!하|했|한|합)`,
  // In quotation marks this is more often text to enter, which is reported as quoted.
  raw` ?이?라고[도는만]? (?:잘못 |많이 |흔히 )?(?:[쓰쓴씁써썼]|적[는고어었습지으]|읽[는고어습]|옮[기긴깁겼]|${SPELL})`,
  raw`${CLOSERS} ?으?로[도는만]? (?:잘못 [쓰쓴씁써적]|${SPELL})`,
  raw`${CLOSERS} ?의 ${anyOf('약자 약어 줄임말 준말 어원 철자 발음 번역어 복수형 오타 오기 잘못')}(?![가-힣]{4})(?!된)`,
  raw`${CLOSERS} ?[은는이가] (?:오타|오기|비표준어|표준어|콩글리시)`,
);
const isIntroduced = behind(
  raw`(?:(?:영어|영문|원어|우리말|한국어|한글)(?:로는?|으로는?|:)|원어는|줄여서?) ${OPENERS}`,
);
const endsIntroduction = ahead(raw`${CLOSERS} ?(?:이?라|이?다|입니다|[이예]에?요|[.,)]|$)`);

/** What makes a whole sentence one about spelling. */
export const SPELLING_TALK =
  /(?:맞는|옳은|바른|틀린|잘못된|표준|권장|외래어) (?:표기|철자|맞춤법)|표기(?:가|는) (?:맞|옳|틀)/;

/** Whether the sentence is about the word itself. */
export function isMention(text: string, span: Span, hasSpellingTalk: boolean): boolean {
  if (isTalkedOf(text, span.end) || (endsIntroduction(text, span.end) && isIntroduced(text, span.start)))
    return true;
  return hasSpellingTalk && SPELLING_TALK.test(clauseAround(text, span, REACH));
}

const isMarkedAsWritten = ahead(
  raw`[가-힣]{0,4}${CLOSERS} ?[[(（](?:sic|원문 ?그대로|원문대로|원문 표기|오타)`,
  // Words that are reported without quotation marks.
  raw`(?: [가-힣\w]{1,10}){0,4}${CLOSERS} ?이?라고 (?:적[혀힌히]|[쓰써씌][여인]? ?있|쓰인|표시|출력|나[오온옵와왔]|[뜨뜬뜹떠떴]|입력|검색|[치친칩쳐쳤])`,
);
const isTypedIn = ahead(
  raw`(?:(?:[와과,]|이?나)? ${BARE_WORD})?${CLOSERS}(?:으?로|이?라고)[도는만]? (?:검색|찾[으아았]|[치쳐쳤]|잘못)`,
);
const ABOUT_SPELLING = /오타|오탈자|맞춤법|철자|띄어쓰기|표기법|잘못 (?:[쓰쓴씁써썼]|적[은는어었])/;
const COMPARES_FORMS =
  /잘못|틀[리린립렸]|맞[다는습]|옳|표기|표준어|혼용|섞[어여]|통일|치환|[띄붙][어여] ?[쓰쓴씁써]|헷갈/;

/** Whether a spelling may be shown on purpose: as a mistake, a search word, or what a sign says. */
export function mayBeDeliberate(spot: Spot): boolean {
  const { text, end, use, kind } = spot;
  if (isMarkedAsWritten(text, end)) return true;
  const clause = clauseAround(text, spot, REACH);
  const showsBoth = clause.includes(use);
  const isRespelt = kind === 'spelling' || kind === 'spacing' || kind === 'case';
  if ((showsBoth || isRespelt) && (isTypedIn(text, end) || ABOUT_SPELLING.test(clause))) return true;
  return showsBoth && COMPARES_FORMS.test(clause);
}

const ASIDE = '(?: ?[(（][^()（）]{1,40}[)）])?';
const LINK = anyOf(
  '또는 혹은 내지 및 즉 곧 다시_말해서? 이른바 일명 대신에? 말고 vs\\.? VS or aka 영어로는? 우리말로는? 한국어로는? 줄여서?',
);
const between = (...links: string[]): RegExp =>
  new RegExp(`^${CLOSERS}${ASIDE}${CLOSERS}(?:${links.join('|')})${OPENERS}$`);

/** One form explains the other. */
const GLOSSES = new RegExp(
  raw`^${CLOSERS}(?: ?| ?[(（[^{<〔【](?:[^()（）]{1,30}[,:;] ?|${LINK} |이하 )?| ?[-–—―] ?)${OPENERS}$`,
);
/** The two are set side by side. */
const CONTRASTS = between(
  ' ?(?:[,:=/·|≠↔→←⇒]|[-=]{1,2}>|<-) ?',
  `,? ${LINK},? `,
  ' ?(?:[와과]|이?나|이?랑|이?든지?|보다는?|[이가] 아[니닌][라고]?,?|이?라고도 (?:하는|부르는|불리는)|이?라고도 (?:하고|하며),?) ',
);
/** `A는 B를 뜻한다` and `A를 B로 고친다`, unlike `A는 B를 부른다`. */
const TOPIC = between(` ?(?:[은는을를]|이?란) (?:(?:${LINK}|흔히|보통|모두|이제) )?`);
const isEquated = ahead(
  raw`${ASIDE} ?(?:이?다|입니다|[이예]에?요)`,
  raw`${CLOSERS}${ASIDE} ?(?:이?라고|[을를] (?:뜻|의미|말[하한합]|가리)|[와과]는? (?:같|다[르른릅]|동일)|의 (?:다른|옛|영어|한글|번역))`,
  raw`${CLOSERS} ?으?로 (?:[쓰쓴씁써썼]|적[는고어었습]|고[치친칩쳐쳤]|바[꾸꾼꿉꿔꿨]|옮|통일|수정|부[르른릅]|읽)`,
);

export type Pairing = 'gloss' | 'mention';

function pairing(text: string, first: Span, second: Span): Pairing | undefined {
  const link = text.slice(first.end, second.start);
  const isOneScript = isSyllable(unitAt(text, first.start)) === isSyllable(unitAt(text, second.start));
  if (GLOSSES.test(link) && !(link === ' ' && isOneScript)) return 'gloss';
  return CONTRASTS.test(link) || (TOPIC.test(link) && isEquated(text, second.end)) ? 'mention' : undefined;
}

/** `React` is not there in `React Native`, nor 장 in 문장. */
function standsAlone(text: string, { start, end }: Span): boolean {
  if (isSyllable(unitAt(text, start))) {
    if (isSyllable(unitAt(text, start - 1))) return false;
  } else if (/[A-Za-z\d]-?$/.test(text.slice(Math.max(0, start - 2), start))) return false;
  if (isSyllable(unitAt(text, end - 1))) return tailKind(syllablesAt(text, end)) !== undefined;
  return !isAlphanumeric(unitAt(text, end)) && !/^(?: (?!vs|or )|-)[A-Za-z]/.test(text.slice(end, end + 4));
}

/** Whether another form of the word stands beside it, so that a change would leave the same form twice. */
export function pairedWith(text: string, span: Span, form: string): Pairing | undefined {
  const written = text.slice(span.start, span.end);
  if (form === written || form === '') return undefined;
  // Between `Github` and `GitHub`, letter case is the whole point.
  const isExact = form.toLowerCase() === written.toLowerCase();
  const isPlain = isExact || /^[가-힣]+$/.test(form);
  const fold = (words: string): string =>
    isPlain ? words : words.replace(/[^\S ]/g, ' ').replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const from = Math.max(0, span.start - REACH - form.length);
  const near = fold(text.slice(from, span.end + REACH + form.length));
  const sought = fold(form);
  for (let at = near.indexOf(sought); at >= 0; at = near.indexOf(sought, at + 1)) {
    const isPlural = /[a-z]s/.test(near.slice(at + sought.length - 1, at + sought.length + 1));
    const other = { start: from + at, end: from + at + sought.length + (isPlural ? 1 : 0) };
    if ((other.end > span.start && other.start < span.end) || !standsAlone(text, other)) continue;
    const found = other.start < span.start ? pairing(text, other, span) : pairing(text, span, other);
    if (found) return found;
  }
  return undefined;
}

/** A cell that holds little but the word, in a row where another holds little but its other form. */
export function isPairedInRow({ text, row }: ProseBlock, span: Span, form: string): boolean {
  if (
    !row ||
    /[가-힣A-Za-z]/.test(
      (text.slice(0, span.start).slice(-REACH) + text.slice(span.end, span.end + REACH)).replace(
        /\(.*?\)|[,/].*|.*[,/]/g,
        '',
      ),
    )
  )
    return false;
  const sought = form.toLowerCase();
  if (sought === text.slice(span.start, span.end).toLowerCase()) return false;
  return row.split(/[|,/()]/).some(
    (cell) =>
      cell
        .replace(/[*_`~"']/g, '')
        .trim()
        .toLowerCase() === sought,
  );
}
