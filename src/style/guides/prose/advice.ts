import { englishKey } from '../../../base/english-key.ts';
import { memoize } from '../../../base/memo.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { termOf } from '../../../terms/term.ts';
import { hasHangul } from '../glossary/cells.ts';
import type { Entry } from '../glossary/types.ts';
import { MAX_TEXT, type Passage } from '../passages.ts';
import { type Advice, queryFor, type TermQuery } from '../types.ts';
import { EXCEPTIONS } from './clauses.ts';
import { signOf, textAt } from './context.ts';
import { formsOfTerm, offeredIn, searchIn, shownIn, stemsIn } from './forms.ts';
import { generalVotes } from './general.ts';
import { readPassage } from './reading.ts';
import { tally } from './tally.ts';
import { has, tokensOf } from './tokens.ts';

/** A guide with none of these, in any passage, has no rule. A mention without one is not worth an excerpt. */
const ON_WORDING =
  /영[어문]|원[어문]|한글|한국어|우리말|음[차역]|번역|표기|표현|용어|단어|통일|대신|말고|아니라|권장|금지|[로고] ?(?:[쓰쓴씁써적]|바[꾸꿔꾼꿉])|[→←❌✅]|[-=]>|english|korean|hangul|transl|spell|writ|term|word/iu;
const MIXES_SCRIPTS = /[a-z][ "'`,]*[가-힣]/i;
/** A word that a guide uses all the time is read in this many passages, the shortest first. */
const MAX_MENTIONS = 12;
const MAX_HEADWORD = 80;

/** A sentence with none of these sets no form against another. */
const CONTRASTS =
  /대신|말고|아[니닌님]|보[다단]|ㄴㄴ|금지|않|잘못|틀린|지양|[로고] ?(?:[쓰쓴씁써적옮바고]|표기|통일|번역|음차)|[→❌✗✘✕✖×]|[-=]>|\b(?:x|not|never|than|instead|over|as|replace|change|wrong)\b/iu;

interface ProseAdviser {
  /** The files with a passage that could be a rule. */
  readonly paths: ReadonlySet<string>;
  /** Rules first, the clear ones first, and then mere mentions. */
  readonly naming: (term: TermQuery) => Advice[];
  readonly general: (term: TermQuery) => Advice[];
}

/** Finds passages generously, and reads each for what it asks of a term. */
export function proseAdviser(passages: readonly Passage[], lexicon: Lexicon): ProseAdviser {
  const texts = passages.map(({ context }, index) =>
    [
      textAt(passages, index),
      ...context
        .slice(-2)
        .filter((line) => line.length <= MAX_HEADWORD && (line.split(' ').length < 5 || line.includes('?'))),
    ].join('\n'),
  );
  const search = searchIn(texts);
  const mentionsOf = memoize((term: TermQuery): number[] => {
    const forms = formsOfTerm(term);
    // An everyday Korean word is spoken of only in quotation marks, or beside another form.
    const speaksOfTerm = (text: string): boolean => {
      const shown = shownIn(text, forms);
      return (
        shown.length > 1 ||
        shown.some(
          (form) => !term.korean.includes(form) || /^["“'‘`]/.test(text.charAt(text.indexOf(form) - 1)),
        )
      );
    };
    const isOwn = (index: number): boolean => {
      const own = texts[index]?.replace(textAt(passages, index), passages[index]?.text ?? '');
      return shownIn(own ?? '', forms).length > 0;
    };
    return [...new Set(forms.flatMap(search))]
      .filter((index) => speaksOfTerm(texts[index] ?? '') && isOwn(index))
      .sort((one, other) => (texts[one]?.length ?? 0) - (texts[other]?.length ?? 0) || one - other)
      .slice(0, MAX_MENTIONS);
  }, 1);
  const generalRules = memoize((kind: 'terms' | 'names') =>
    passages
      .map((passage, index) => ({ passage, votes: generalVotes(passages, index, kind, lexicon) }))
      .filter(({ votes }) => votes.length > 0),
  );

  return {
    paths: new Set(
      passages
        .filter(({ text }) => ON_WORDING.test(text) || MIXES_SCRIPTS.test(text))
        .map(({ path }) => path),
    ),
    naming(term) {
      const read = mentionsOf(term).map((index) => readPassage(passages, index, term, lexicon));
      const weightOf = ({ excerpt, wanted }: Advice): number =>
        Number(wanted.length > 0) + Number(excerpt.isClear);
      // Of two readings that contradict each other, the clear one stands, and of equals neither.
      const settled = (one: Advice): Advice =>
        read.some(
          (other) =>
            weightOf(other) >= weightOf(one) && one.wanted.some((form) => other.unwanted.includes(form)),
        )
          ? { excerpt: { ...one.excerpt, isClear: false }, wanted: [], unwanted: [] }
          : one;
      const keyOf = ({ excerpt, wanted, unwanted }: Advice): string =>
        wanted.length > 0 ? `${unwanted}→${wanted}` : `${excerpt.line} ${excerpt.path}`;
      const isBest = (one: Advice): boolean =>
        read.find((other) => keyOf(other) === keyOf(one) && weightOf(other) >= weightOf(one)) === one;
      const isTelling = ({ excerpt: { text, context }, wanted }: Advice): boolean =>
        wanted.length > 0 || [text, ...context.slice(-1)].some((line) => ON_WORDING.test(line));
      return read
        .filter((one) => isBest(one) && isTelling(one))
        .toSorted((one, other) => weightOf(other) - weightOf(one))
        .map(settled);
    },
    general(term) {
      const onNames = term.isName ? generalRules('names') : [];
      const rules = !term.english ? [] : onNames.length > 0 ? onNames : generalRules('terms');
      // A general rule does not bear on a word that may be its exception.
      const isException = (index: number): boolean => has(tokensOf(texts[index] ?? ''), ...EXCEPTIONS, 'but');
      if (rules.length === 0 || mentionsOf(term).some(isException)) return [];
      return rules
        .map(({ passage, votes }) => ({
          excerpt: { ...passage, namesWord: false },
          ...tally(votes, term, []),
        }))
        .filter(({ wanted }) => wanted.length > 0);
    },
  };
}

/** The terms of which a text may show two forms. */
export function termsIn(text: string, beside: string, lexicon: Lexicon): TermQuery[] {
  const stems = stemsIn(text, lexicon);
  const phrases = text.match(/[A-Za-z][A-Za-z -]*[A-Za-z]/g) ?? [];
  const names = [
    ...stems.flatMap((stem) => lexicon.lookup(stem)?.english[0] ?? []),
    ...phrases.flatMap((phrase) => phrase.replace(/^(?:translate|and|write|use) | as$/gi, '')),
  ];
  const known = [...new Map(names.map((name) => [englishKey(name), termOf(name, lexicon)])).values()];
  // Two words that this text or one beside it also writes as one.
  const spaced = stems
    .slice(1)
    .map((stem, at) => `${stems[at]} ${stem}`)
    .filter((pair) => beside.includes(englishKey(pair)));
  return [
    ...known.map(({ id, forms, isName }) => queryFor(id, forms, isName)),
    ...spaced.map((pair) => ({ english: '', hangul: [], korean: [pair], isName: false })),
  ];
}

/** The rules of the sentences that leave no doubt, as a glossary's rows. */
export function sentenceEntries(passages: readonly Passage[], lexicon: Lexicon): Entry[] {
  const entries = passages.flatMap((passage, index) => {
    const text = passage.text.slice(0, MAX_TEXT);
    if (!hasHangul(text) || !(CONTRASTS.test(text) || signOf(passage) !== 0)) return [];
    const beside = passages
      .slice(Math.max(0, index - 1), index + 2)
      .map((one) => one.text)
      .join('\n');
    return termsIn(text, beside, lexicon).flatMap((term): Entry[] => {
      const forms = formsOfTerm(term);
      if (shownIn(beside, forms).length + offeredIn(text, term, lexicon).length < 2) return [];
      const { excerpt, wanted, unwanted } = readPassage(passages, index, term, lexicon);
      const [use] = wanted;
      if (!excerpt.isClear || !use) return [];
      const named = unwanted.filter((form) => shownIn(beside, [form]).length > 0);
      const english = [use, ...named].filter((form) => !hasHangul(form));
      return [{ passage, english, wanted: [use], unwanted: named.toSorted(), note: '', isLoose: false }];
    });
  });
  const repeats = (entry: Entry, other: Entry): boolean =>
    other.wanted[0] === entry.wanted[0] && entry.unwanted.every((form) => other.unwanted.includes(form));
  return entries.filter(
    (entry, index) =>
      entry.unwanted.length > 0 && entries.findIndex((other) => repeats(entry, other)) === index,
  );
}
