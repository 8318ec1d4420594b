// All that the guides were taken to say, so that their owner can see it and make rules of what is clear.
import { firstOfEach, groupedBy } from '../../base/grouped.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { ruledForm } from '../rules/in-force.ts';
import { buildTable } from '../rules/table.ts';
import type { KeptWord, RuleSet, TermRule } from '../rules/types.ts';
import { hasHangul } from './glossary/cells.ts';
import { originOf } from './passages.ts';
import { termsIn } from './prose/advice.ts';
import type { Advice, Excerpt, Guides } from './types.ts';

export interface GeneralRule {
  readonly excerpt: Excerpt;
  readonly isOnNames: boolean;
  readonly isForEnglish: boolean;
}

export interface GuideSummary {
  /** What `extends` would fix and keep. */
  readonly clear: RuleSet;
  readonly general: readonly GeneralRule[];
  /** A preference that may hold in some places only. */
  readonly doubtful: readonly TermRule[];
  /** Passages that speak of a term, and from which no rule could be read. */
  readonly unread: readonly Excerpt[];
}

/** A term that no guide names, so that only general rules answer for it. */
const ANY_TERM = { english: 'zyzzyva', hangul: ['지지바'], korean: [] };
/** A guide also uses terms in its own sentences and examples, which are no attempt at a rule. */
const ON_SPELLING =
  /표기|음[차역]|대신|말고|번역하지|[로고] ?(?:[쓰쓴씁써적]|번역|통일|유지)|spell|in (?:english|hangul|korean)/i;

/** One term for all the forms that a line replaces with one word. */
function joined(terms: readonly TermRule[]): TermRule[] {
  return groupedBy(terms, ({ origin, use }) => `${origin} ${use}`).map((group) => ({
    ...group[0],
    not: [...new Set(group.flatMap(({ not }) => not))],
  }));
}

export function summaryOf(guides: Guides | undefined, lexicon: Lexicon): GuideSummary {
  if (!guides) return { clear: { terms: [], keep: [] }, general: [], doubtful: [], unread: [] };
  const { advise, files } = guides;
  const { terms, keep } = guides.enforced();
  const [fixing, warning] = [undefined, 'warning'].map((severity) =>
    joined(terms.filter((term) => term.severity === severity)),
  ) as [TermRule[], TermRule[]];

  const read = new Set([...terms, ...keep].map(({ origin }) => origin));
  const banned = new Set(terms.flatMap(({ not }) => not));
  const named = files
    .flatMap(({ source }) => source.normalize('NFC').split('\n'))
    .flatMap((line) => termsIn(line, line, lexicon).flatMap(advise))
    .filter(({ excerpt }) => excerpt.namesWord && !read.has(originOf(excerpt)));
  const preferences = named.flatMap(({ excerpt, wanted: [use], unwanted }: Advice): TermRule[] =>
    use && unwanted.some((form) => !banned.has(form))
      ? [{ use, not: unwanted, origin: originOf(excerpt) }]
      : [],
  );
  const general = [false, true].flatMap((isName) =>
    advise({ ...ANY_TERM, isName }).map(({ excerpt, wanted }) => ({
      excerpt,
      isOnNames: isName,
      isForEnglish: !wanted.some(hasHangul),
    })),
  );
  for (const { excerpt } of [...general, ...named.filter(({ wanted }) => wanted.length > 0)])
    read.add(originOf(excerpt));

  // A term keeps its own form, and a row that only warns is not written down.
  const isKept = ({ word }: KeptWord): boolean => terms.every(({ use }) => use !== word);
  return {
    clear: { terms: fixing, keep: firstOfEach(keep.filter(isKept), ({ word }) => word.toLowerCase()) },
    general: firstOfEach(general, ({ excerpt }) => `${originOf(excerpt)} ${excerpt.text}`),
    doubtful: [...warning, ...joined(preferences)],
    unread: firstOfEach(
      named
        .map(({ excerpt }) => excerpt)
        .filter((excerpt) => !read.has(originOf(excerpt)) && ON_SPELLING.test(excerpt.text)),
      originOf,
    ),
  };
}

/** What is left of a guide's rules beside a site's own, which beat them. */
export function unruled({ terms, keep }: RuleSet, own: readonly RuleSet[]): RuleSet {
  const table = buildTable(own);
  // The table cannot be asked for a pattern.
  const listed = new Set(own.flatMap((set) => set.terms.flatMap(({ not }) => not)));
  const isOpen = (word: string): boolean => !listed.has(word) && ruledForm(table, word) === undefined;
  return {
    terms: terms
      .map((term) => ({ ...term, not: term.not.filter(isOpen) }))
      .filter(({ use, not }) => not.length > 0 && (ruledForm(table, use) ?? use) === use),
    keep: keep.filter(({ word }) => isOpen(word)),
  };
}
