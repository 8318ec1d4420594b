import { englishKey } from '../../../base/english-key.ts';
import { memoize } from '../../../base/memo.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { isKoreanFor, pluralOf } from '../../../terms/term.ts';
import { hasHangul } from '../glossary/cells.ts';
import { areAlike } from '../glossary/vouch.ts';
import type { TermQuery } from '../types.ts';

const PARTICLES =
  '들?(?:[은는이가을를의와과도만나랑란라엔]|으?로[서써]?|에서?|에게|부터|까지|마다|처럼|만큼|든|고|요){0,4}(?:뿐?입니다|뿐?이다|다|예요|에요|임|며|지)?';
export const ONLY_PARTICLES = new RegExp(`^${PARTICLES}$`);
const LAST_PARTICLE = /(?:으?로|[을를이가은는와과]|이?라고|입니다|이다|보다는?|보단)$/;
const MEMO_LIMIT = 5000;

/** A Korean word that is offered in a term's place: in quotation marks, or as what the term becomes. */
const OFFERED =
  /["“'‘`]([가-힣]+(?: [가-힣]+){0,2})["”'’`]|([가-힣]{2,}?)(?<!으)(?:으?로|이?라고) (?:번역|옮|순화)|(?:대신|말고|아니라) ([가-힣]{2,}?)(?<!으)(?:으?로|이?라고) (?:[쓰쓴씁써적]|표기|통일)|\bas ([가-힣]+)/g;
const NO_FORM = /[다요]$|한글|한국어|우리말|영[어문]|원[어문]|국문|그대$|음차|발음|소리/;

/** Finds a form as a whole word, in any letter case, spacing and number. Particles may follow it. */
const finderOf = memoize((form: string): RegExp => {
  const key = englishKey(form);
  const spaced = (word: string): string =>
    Array.from(word, (letter) => letter.replace(/[^\w가-힣]/, '\\$&')).join('[ .-]?');
  if (hasHangul(form))
    return new RegExp(
      `(?<![가-힣])${spaced(key)}(?=(?:${PARTICLES}|하다)(?![가-힣])|대신|말고|보[다단]|금지)`,
      'gi',
    );
  const numbers = key.length < 3 ? [key] : [pluralOf(key), `${key}s`, key];
  return new RegExp(
    `(?<![a-z\\d_]|[a-z][-.])(?:${numbers.map(spaced).join('|')})(?![\\w+#]|[-.][a-z\\d])`,
    'gi',
  );
}, MEMO_LIMIT);

const lettersOf = (text: string): string => text.toLowerCase().replace(/[ .-]/g, '');
/** What a form and its plural share. */
const stemOf = (form: string): string => lettersOf(form).replace(/(?<=.)y$/, '');

export interface Place {
  readonly start: number;
  readonly end: number;
  /** English as the term has it, and Korean as the text spaces it. */
  readonly form: string;
}

/** Where a text has any of these forms, the longest first. */
export function placesOf(text: string, forms: readonly string[]): Place[] {
  // A pattern is slow to compile, and most forms are plainly not there.
  const letters = lettersOf(text);
  return forms
    .filter((form) => stemOf(form) !== '' && letters.includes(stemOf(form)))
    .flatMap((form) =>
      Array.from(text.matchAll(finderOf(form)), ({ 0: found, index }) => ({
        start: index,
        end: index + found.length,
        form: hasHangul(form) ? found : form,
      })),
    )
    .sort((one, other) => other.end - other.start - (one.end - one.start));
}

export const shownIn = (text: string, forms: readonly string[]): string[] => [
  ...new Set(placesOf(text, forms).map(({ form }) => form)),
];

export const capitalOf = (form: string): string => form.charAt(0).toUpperCase() + form.slice(1);

/** A capital is meant, unless it opens an English sentence or an entry, or is part of a name such as React Hook: 빈은 Bean으로 쓴다. */
export function casedAsIn(text: string, forms: readonly string[]): string[] {
  const inner = text.replace(/(?:^|\. )\P{L}*[A-Z][a-z]+[*`]?[ :](?![A-Z])/gu, '');
  const phrases: string[] = inner.match(/[A-Z][\w-]*(?: [A-Z][\w-]*)*/g) ?? [];
  return forms.map((form) =>
    !inner.includes(form) && phrases.includes(capitalOf(form)) ? capitalOf(form) : form,
  );
}

export const formsOfTerm = ({ english, hangul, korean }: TermQuery): string[] =>
  [english, ...hangul, ...korean].filter(Boolean);

/** The Korean words of a text, without their particles. */
export function stemsIn(text: string, lexicon: Lexicon): string[] {
  return (text.match(/[가-힣]+/g) ?? []).map((word) =>
    lexicon.lookup(word) || lexicon.noun(word) ? word : word.replace(LAST_PARTICLE, '') || word,
  );
}

/** The forms that a text offers for a term and the query lacks: another spelling, or a team's own translation. */
export function offeredIn(text: string, term: TermQuery, lexicon: Lexicon): string[] {
  const forms = formsOfTerm(term);
  const shown = shownIn(text, forms);
  if (shown.length === 0) return [];
  const alike = stemsIn(text, lexicon)
    .filter((stem) => !shown.includes(stem))
    .filter((stem) =>
      shown.some(
        (form) => areAlike(form, stem, lexicon) && (!lexicon.isKorean(stem) || englishKey(form) === stem),
      ),
    );
  const offers = Array.from(text.matchAll(OFFERED), (match) => {
    const word = match.slice(1).join('');
    // In "`get`은 '얻기'로, `call`은 '호출'로", what follows other English is offered for that.
    const before = /[A-Za-z][A-Za-z -]*(?=[^A-Za-z]*$)/.exec(
      text.slice(0, match.index).replace(/ as $|["'`] ?$/, ''),
    )?.[0];
    const isOwn =
      before === undefined ||
      shownIn(before, forms).length > 0 ||
      (shown.some(hasHangul) && !isKoreanFor(before.trim(), word, lexicon));
    const isOfTerm =
      lexicon.lookup(word)?.english.some((one) => englishKey(one) === englishKey(term.english)) ?? true;
    // With no quotation marks, 명사로 번역한다 offers a word only for one that stands right before it.
    const isNear =
      match[2] === undefined ||
      shownIn(text.slice(0, match.index).split(' ').slice(-4).join(' '), forms).length > 0;
    const isExample = shownIn(word, term.hangul).length > 0;
    return isOwn && isNear && isOfTerm && !isExample && !NO_FORM.test(word) ? [word] : [];
  }).flat();
  const isFull = shown.filter(hasHangul).length + alike.length > 1 || /영[어문]|원[어문]|한글/.test(text);
  return [...alike, ...(isFull ? [] : offers.filter((word) => !shown.includes(word)).slice(0, 1))];
}

/** The three characters that end at an index, or as many as there are, as 16 bits. */
function gramAt(text: string, last: number, length: number = 3): number {
  let hash = 0;
  for (let index = Math.max(0, last + 1 - length); index <= last; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x9e3779b1);
  return hash >>> 16;
}

/** Indexes texts, and returns the search for those that may have a form. A sieve turns most forms away at once. */
export function searchIn(texts: readonly string[]): (form: string) => number[] {
  const keys = texts.map(lettersOf);
  const seen = new Uint8Array(1 << 16);
  const letters = keys.join('\n');
  for (let last = 0; last < letters.length; last++)
    seen[gramAt(letters, last)] = seen[gramAt(letters, last, 2)] = 1;
  return (form) => {
    const key = stemOf(form);
    for (let last = 1; last < key.length; last++) if (!seen[gramAt(key, last)]) return [];
    return keys.flatMap((text, index) => (text.includes(key) ? index : []));
  };
}
