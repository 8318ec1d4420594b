import { englishKey } from '../../../base/english-key.ts';
import { memoize, once } from '../../../base/memo.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { type Claim, strongest } from './claims.ts';
import { has } from './clauses.ts';
import { formsIn } from './forms.ts';
import { isGeneral } from './general.ts';
import { completed, EXCEPTION } from './neighbours.ts';
import type { Passage } from '../passages.ts';
import { readingOf } from './reading.ts';
import { isAboutSpelling } from './relevance.ts';
import { searchIn, sieveOf } from './search.ts';
import { formsShown, isQuoted, koreanOf, NAMES_A_SCRIPT, queryOf, speaksOf } from './shown.ts';
import type { Advice, Excerpt, GuideQuery, TermQuery } from '../types.ts';

/** A guide with none of these, in any passage, has no rule. A mention without one is not worth an excerpt. */
const ON_WORDING =
  /영[어문]|원[어문]|한글|한국어|우리말|음[차역]|번역|표기|표현|용어|단어|통일|대신|말고|아니라|권장|금지|[로고] ?[쓰쓴씁써적]|[→←❌✅]|[-=]>|english|korean|hangul|transl|spell|writ|term|word/iu;
const MIXES_SCRIPTS = /[a-z][ "'`,]*[가-힣]/i;
/** fork → clone → 번역 lists steps. */
const FLOW = /(?:→[^→,;/·.()]{1,20}){2}→/;
/** Here Hangul beside the English shows how it is read, for the particle's sake. */
const ON_PARTICLES = /받침|read aloud/;
/** A word that a guide uses all the time is read in this many passages, the shortest first. */
const MAX_MENTIONS = 12;

export interface ProseAdviser {
  /** The files with a passage that could be a rule. */
  readonly paths: ReadonlySet<string>;
  /** Rules first, the plainest first, and then mere mentions. */
  readonly naming: (term: TermQuery) => Advice[];
  readonly general: (term: TermQuery) => Advice[];
}

interface Weighed extends Advice {
  readonly strength: number;
}

function claimIn(excerpt: Excerpt, word: GuideQuery): Claim | undefined {
  const reading = readingOf(excerpt, word);
  return isAboutSpelling(reading) ? strongest(reading.claims) : undefined;
}

/** In `function → 함수/기능`, and in "약속"이나 "프로미스", neither is set against the other. */
function areAlternatives([first, second]: readonly string[], text: string): boolean {
  const pair = `(?:${first}|${second})`;
  const listed = `(?:→|->|:) ?${pair}(?: ?[/·] ?|, | 또는 )${pair}[).]*$`;
  return new RegExp(`${listed}|${pair}["'”’]?(?:이?나 |[/·])["'“‘]?${pair}`).test(text);
}

/** A choice between two Korean forms reads like one between scripts, once one of them is masked as English. */
function readChoice(
  excerpt: Excerpt,
  term: TermQuery,
  [first = '', second = '']: readonly string[],
): Weighed | undefined {
  const [short, long] = first.includes(second) ? [second, first] : [first, second];
  const english = term.english || 'form';
  const text = excerpt.text.replaceAll(long, english);
  const claim = claimIn({ ...excerpt, text }, { english, hangul: short, variants: [], isName: false });
  if (!claim || claim.lean === 'neither') return undefined;
  const [wanted, other] = claim.lean === 'english' ? [long, short] : [short, long];
  // A quoted word that is only rejected need not be a form of the term at all.
  if (!koreanOf(term).some((form) => englishKey(form) === englishKey(other))) return undefined;
  // "스레드, not 쓰레드" says nothing against the English, unless it names that too.
  const named = formsIn(excerpt.text, queryOf(term, [])) ? [term.english] : [];
  const unwanted = [...new Set([other, ...named, ...term.hangul])].filter((form) => form !== wanted);
  return { excerpt, wanted: [wanted], unwanted, strength: claim.strength };
}

/** In "유저, 이용자 대신 사용자" a list of forms stands or falls with its first. */
function readChoices(excerpt: Excerpt, term: TermQuery, shown: readonly string[]): Weighed | undefined {
  if (shown.length === 2) return readChoice(excerpt, term, shown);
  const form = `(?:${shown.toSorted((one, other) => other.length - one.length).join('|')})`;
  const list = new RegExp(`(${form})((?:["'”’\`]?(?:, | ?[/·] ?)["'“‘\`]?${form})+)`);
  const [whole = '', first = '', rest = ''] = list.exec(excerpt.text) ?? [];
  const text = excerpt.text.replace(whole, first);
  const others: readonly string[] = rest.match(new RegExp(form, 'g')) ?? [];
  const left = shown.filter((one) => !others.includes(one));
  const choice = left.length === 2 ? readChoice({ ...excerpt, text }, term, left) : undefined;
  if (!choice?.unwanted.includes(first)) return undefined;
  return { ...choice, excerpt, unwanted: [...new Set([...choice.unwanted, ...others])] };
}

function formsFor(
  { lean }: Claim,
  term: TermQuery,
  shown: readonly string[],
): Pick<Advice, 'wanted' | 'unwanted'> {
  const english = term.english ? [term.english] : [];
  if (lean === 'english') return { wanted: english, unwanted: [...new Set([...term.hangul, ...shown])] };
  const wanted = shown.length > 0 ? shown : koreanOf(term);
  return { wanted, unwanted: [...english, ...term.hangul.filter((form) => !wanted.includes(form))] };
}

/** The English gives way to a word that was not made out, or stands near 번역 by chance, or is defined: `fix: 버그 수정`. */
function isVague({ lean, basis, strays }: Claim, shown: readonly string[], term: TermQuery): boolean {
  if (lean !== 'hangul' || shown.some((form) => term.hangul.includes(form))) return false;
  if (basis === 'native' || basis === 'pair') return true;
  return shown.length === 0 && (basis === 'replaced' || (strays > 0 && /translate|used|banned/.test(basis)));
}

function readMention(passage: Passage, term: TermQuery, lexicon: Lexicon): Weighed {
  const excerpt = { ...passage, namesWord: true };
  const shown = formsShown(passage.text, term, lexicon);
  const abstained = { excerpt, wanted: [], unwanted: [], strength: 0 };
  if (FLOW.test(passage.text) || ON_PARTICLES.test(passage.text)) return abstained;
  if (shown.length >= 2 && !NAMES_A_SCRIPT.test(passage.text) && !areAlternatives(shown, passage.text)) {
    const choice = readChoices(excerpt, term, shown);
    if (choice || shown.length === 2) return choice ?? abstained;
  }
  const claim = claimIn(excerpt, queryOf(term, shown.length > 0 ? shown : koreanOf(term)));
  if (!claim || claim.lean === 'neither' || isVague(claim, shown, term)) return abstained;
  // "음차하지 말고 배포라고 쓴다" is against the loanword, and not for the English.
  const translation = term.korean.find((form) =>
    new RegExp(`${form}["'”’\`]?(?:으?로|이?라고) (?:쓴|씁|적[는습]|표기[한합]|번역[한합]|옮[긴깁])`).test(
      passage.text,
    ),
  );
  if (claim.lean === 'english' && translation && !/영[어문]|원[어문]/.test(passage.text))
    return { excerpt, wanted: [translation], unwanted: [...term.hangul], strength: claim.strength };
  // "쓰레드라고 쓰지 않는다" forbids one spelling, and does not ask for the English.
  const [usual = ''] = term.hangul;
  const isOnOneForm =
    shown.length > 0 &&
    !shown.some((form) => englishKey(form) === englishKey(usual)) &&
    !formsIn(passage.text, queryOf(term, [])) &&
    ![passage.text, ...passage.context].some(
      (line) => NAMES_A_SCRIPT.test(line) || /번역|translat/i.test(line),
    );
  if (claim.lean === 'english' && isOnOneForm)
    return { excerpt, wanted: usual ? [usual] : [], unwanted: shown, strength: claim.strength };
  const meant = shown.filter(
    (form) => claim.lean === 'hangul' || !term.korean.includes(form) || isQuoted(form, passage.text),
  );
  return { excerpt, ...formsFor(claim, term, meant), strength: claim.strength };
}

/** Finds passages generously, and reads each for what it asks of a term. */
export function proseAdviser(passages: readonly Passage[], lexicon: Lexicon): ProseAdviser {
  const search = once(() => searchIn(passages));
  const mayBeThere = sieveOf(passages);
  const isAbsent = ({ english, hangul, korean }: TermQuery): boolean =>
    !mayBeThere(english) && !hangul.some(mayBeThere) && !korean.some(mayBeThere);
  const lengthAt = (index: number): number => passages[index]?.text.length ?? 0;

  const mentionsOf = memoize((term: TermQuery): Passage[] => {
    const word = queryOf(term, koreanOf(term));
    return search()(word)
      .filter((index) => speaksOf(passages[index] as Passage, term, lexicon))
      .sort((one, other) => lengthAt(one) - lengthAt(other) || one - other)
      .slice(0, MAX_MENTIONS)
      .flatMap((index) => completed(passages, index, word) ?? []);
  }, 1);

  const generalRules = memoize((isName: boolean) => {
    const word = { hangul: '', english: '', variants: [], isName };
    return passages
      .filter((passage, index) => isGeneral(passage, passages[index - 1], passages[index + 1]))
      .flatMap((passage) => {
        const excerpt = { ...passage, namesWord: false };
        const claim = claimIn(excerpt, word);
        const isOnNames = isName && has(readingOf(excerpt, word).tokens, 'names');
        return claim && claim.lean !== 'neither' ? [{ excerpt, claim, isOnNames }] : [];
      })
      .sort(
        (one, other) =>
          Number(other.isOnNames) - Number(one.isOnNames) || other.claim.strength - one.claim.strength,
      )
      .filter(({ isOnNames }, _, [first]) => isOnNames === first?.isOnNames);
  });

  return {
    paths: new Set(
      passages
        .filter(({ text }) => ON_WORDING.test(text) || MIXES_SCRIPTS.test(text))
        .map(({ path }) => path),
    ),
    naming(term) {
      if (isAbsent(term)) return [];
      const distinct = new Map(
        mentionsOf(term).map((passage) => [`${passage.text}\n${passage.context.at(-1)}`, passage]),
      );
      const read = [...distinct.values()].map((passage) => readMention(passage, term, lexicon));
      // Of two readings that contradict each other, the plainer stands, and of equals neither.
      const isOutweighed = ({ wanted, strength }: Weighed): boolean =>
        read.some(
          (other) => other.strength >= strength && wanted.some((form) => other.unwanted.includes(form)),
        );
      return read
        .filter(
          ({ excerpt, strength }) =>
            strength > 0 ||
            [excerpt.text, ...excerpt.context.slice(-1)].some((line) => ON_WORDING.test(line)),
        )
        .toSorted((one, other) => other.strength - one.strength)
        .map((one) =>
          isOutweighed(one)
            ? { excerpt: one.excerpt, wanted: [], unwanted: [] }
            : { excerpt: one.excerpt, wanted: one.wanted, unwanted: one.unwanted },
        );
    },
    general(term) {
      const rules = term.english ? generalRules(term.isName) : [];
      // A general rule does not bear on a word that may be its exception.
      const lines =
        rules.length === 0 || isAbsent(term)
          ? []
          : mentionsOf(term)
              .filter(({ text }) => EXCEPTION.test(text))
              .flatMap(({ text, context }) => [text, ...context]);
      return rules
        .filter(({ excerpt }) => !lines.some((line) => line.includes(excerpt.text)))
        .map(({ excerpt, claim }) => ({ excerpt, ...formsFor(claim, term, []) }));
    },
  };
}
