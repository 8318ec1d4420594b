import { englishKey } from '../../../base/english-key.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { isKoreanFor } from '../../../terms/term.ts';
import type { Passage } from '../passages.ts';
import type { GuideQuery, TermQuery } from '../types.ts';
import { formsIn } from './forms.ts';

export const NAMES_A_SCRIPT = /영[어문]|원[어문]|한글|음[차역]|english|hangul|transliterat/i;
/** A Korean word that is offered in a term's place: in quotation marks, or as what the term becomes. */
const OFFERED =
  /["“'‘`]([가-힣]+(?: [가-힣]+){0,2})["”'’`]|([가-힣]{2,}?)(?:으?로|이?라고) (?:번역|옮|순화)|(?:대신|말고|아니라) ([가-힣]{2,}?)(?:으?로|이?라고) (?:[쓰쓴씁써적]|표기|통일)/g;

export function queryOf(
  { english, isName }: TermQuery,
  [hangul = '', ...variants]: readonly string[],
): GuideQuery {
  return { english, hangul, variants, isName };
}

export const koreanOf = (term: TermQuery): string[] => [...term.hangul, ...term.korean];

/** The term's Korean forms as the text spaces them, and then a form that it offers and the query lacks. */
export function formsShown(text: string, term: TermQuery, lexicon: Lexicon): string[] {
  const named = koreanOf(term).filter((hangul) =>
    formsIn(text, { hangul, english: '', variants: [], isName: false }),
  );
  const offers = [...text.matchAll(OFFERED)];
  // "참고 자료" is offered whole, though the lexicon knows only 참고.
  const whole = (form: string): string =>
    (term.korean.includes(form) && offers.find(([, quoted]) => quoted?.split(' ').includes(form))?.[1]) ||
    form;
  const spaced = named
    .flatMap(
      (form) =>
        text.match(new RegExp([...englishKey(form).replace(/[^\w가-힣]/g, '.')].join(' ?'), 'g')) ?? [],
    )
    .map(whole);
  const isOfTerm = (word: string): boolean =>
    !/[다요]$|^(?:한글|한국어|우리말|영어|국문)$/.test(word) &&
    !spaced.some((form) => word.includes(form)) &&
    (lexicon.lookup(word)?.english.some((one) => englishKey(one) === englishKey(term.english)) ?? true);
  // In "`get`은 '얻기'로, `call`은 '호출'로", what follows other English is offered for that.
  const offered = offers
    .filter(({ index, 1: quoted, 2: translated }) => {
      const before = /[A-Za-z][A-Za-z -]*(?=[^A-Za-z]*$)/.exec(
        text.slice(Math.max(0, index - 60), index),
      )?.[0];
      if (before === undefined || formsIn(before, queryOf(term, [])) !== '') return true;
      return spaced.length > 0 && !isKoreanFor(before.trim(), quoted ?? translated ?? '', lexicon);
    })
    .map((match) => match.slice(1).join(''))
    .filter(isOfTerm);
  return [
    ...new Set([...spaced, ...(spaced.length < 2 && !NAMES_A_SCRIPT.test(text) ? offered.slice(0, 1) : [])]),
  ];
}

export const isQuoted = (form: string, text: string): boolean =>
  [...text.matchAll(OFFERED)].some(([, quoted]) => quoted === form);

/** 문제 and 설정 are everyday words, which a guide speaks of only in quotation marks or beside another form. */
export function speaksOf({ text, context }: Passage, term: TermQuery, lexicon: Lexicon): boolean {
  if (formsIn([text, ...context.slice(-2)].join('\n'), queryOf(term, term.hangul))) return true;
  const shown = formsShown(text, term, lexicon);
  return (
    new Set(shown.map(englishKey)).size < shown.length || term.korean.some((form) => isQuoted(form, text))
  );
}
