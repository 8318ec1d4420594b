import { englishKey } from '../../base/english-key.ts';
import { groupedBy } from '../../base/grouped.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { formOf, termOf } from '../../terms/term.ts';
import { type Advice, type Guides, queryFor } from '../guides/types.ts';
import { matchesWhole } from '../rules/pattern.ts';
import { buildTable, type Ruling, type Table } from '../rules/table.ts';
import type { RuleSet } from '../rules/types.ts';
import type { TermWays, Way } from './ways.ts';

export interface SheetRow {
  readonly english?: string;
  /** The English is not to be replaced, as it otherwise is. */
  readonly sparesEnglish?: boolean;
  readonly use: string;
  readonly avoid: readonly string[];
  readonly reads?: string;
  readonly reason?: string;
  /** Why the row is no ground for an edit. */
  readonly doubt?: 'warning' | 'meaning' | 'narrow';
}

/** How many times the next form's uses settle a term. */
const CLEAR_LEAD = 1.5;
/** A habit earns a row from one post in twenty, and always from three. */
const POSTS_FOR_A_ROW = { share: 0.05, most: 3 };

interface Sources {
  readonly lexicon: Lexicon;
  readonly guides?: Guides;
}

function rulingOn({ words, patternsFor }: Table, text: string): Ruling | undefined {
  return (
    words.get(text.toLowerCase()) ??
    patternsFor?.(text).find(({ pattern }) => matchesWhole(pattern, text))?.ruling
  );
}

/** What the rules put in a form's place, which is the form itself where they ask for it or keep it. */
export function ruledForm(table: Table, text: string): string | undefined {
  const ruling = rulingOn(table, text);
  if (ruling?.kind === 'use') return ruling.use === text ? text : undefined;
  return ruling && (ruling.kind === 'replace' ? ruling.term.use : text);
}

function rowsOfRules(ruleSets: readonly RuleSet[], table: Table): SheetRow[] {
  const isInForce = (word: string, use: string): boolean => (ruledForm(table, word) ?? use) === use;
  return ruleSets.flatMap(({ terms, keep }) => [
    ...terms.flatMap(({ use: named, not, reads, reason, severity }) => {
      const use = ruledForm(table, named) ?? named;
      const avoid = not.filter((word) => isInForce(word, use));
      return avoid.length > 0
        ? [{ use, avoid, reads, reason, doubt: severity === 'warning' ? severity : undefined }]
        : [];
    }),
    ...keep
      .filter(({ word }) => !word.startsWith('/') && isInForce(word, word))
      .map(({ word }) => ({ use: word, avoid: [] })),
  ]);
}

/** What a guide's rule on this very term asks for. */
export function guideRuleOn(term: string, guides: Guides | undefined, lexicon: Lexicon): Advice | undefined {
  const isKorean = /[가-힣]/.test(term);
  const { forms, isName } = isKorean
    ? { forms: [formOf(term, lexicon)], isName: false }
    : termOf(term, lexicon);
  return guides
    ?.advise(queryFor(isKorean ? '' : term, forms, isName))
    .find(({ excerpt, wanted, unwanted }) => excerpt.namesWord && wanted.length > 0 && unwanted.length > 0);
}

function rowsOfHabit(
  { term, ways, isAlsoCode }: TermWays,
  leastPosts: number,
  table: Table,
  { lexicon, guides }: Sources,
): SheetRow[] {
  const ruled = ways.map(({ text }) => rulingOn(table, text)).find((each) => each && each.kind !== 'keep');
  const advice = ruled ? undefined : guideRuleOn(term, guides, lexicon);
  const [first] = ways;
  const use =
    ruled?.kind === 'replace'
      ? ruled.term.use
      : ruled?.kind === 'use'
        ? ruled.use
        : (advice?.wanted[0] ?? first.text);
  const isOpen = ({ text }: Way): boolean =>
    text !== use && ruledForm(table, text) === undefined && (!advice || advice.unwanted.includes(text));
  const others = ways.filter(isOpen);
  const avoided = others.filter(({ isAmbiguous }) => !isAmbiguous);
  const english = /[가-힣]/.test(term) ? undefined : term;
  const isHabit = ways.some(({ posts }) => posts >= leastPosts);
  if (!isHabit || (avoided.length === 0 && lexicon.spellingsOf(englishKey(term)).length === 0)) return [];

  const isRelettered = ({ text }: Way): boolean => englishKey(text) === englishKey(use);
  const isSlip = (way: Way): boolean =>
    isRelettered(way) && lexicon.nameOf(englishKey(use))?.spellings.includes(way.text) === false;
  const lead = ways.reduce((sum, way) => sum + (way === first || isSlip(way) ? way.uses : 0), 0);
  const isNarrow = avoided.some((way) => !isSlip(way) && CLEAR_LEAD * way.uses > lead);
  const isLoose = first.isAmbiguous && first.script === 'korean';
  const doubt = ruled || advice ? undefined : isLoose ? 'meaning' : isNarrow ? 'narrow' : undefined;
  const sparesEnglish = isAlsoCode || others.some((way) => way.isAmbiguous && way.script === 'english');
  const row = { english, sparesEnglish, use, avoid: avoided.map(({ text }) => text), doubt } as const;

  // Nobody has looked at these uses: 기억장치 is not always 메모리, nor M-1 an M1.
  const isRisky = (way: Way): boolean =>
    way.script === 'english' ? !isSlip(way) : way.script === 'korean' && !isRelettered(way);
  const risky = doubt ? [] : avoided.filter(isRisky).map(({ text }) => text);
  if (risky.length === 0) return [row];
  const safe = row.avoid.filter((text) => !risky.includes(text));
  return [
    ...(safe.length > 0 ? [{ ...row, avoid: safe, sparesEnglish: true }] : []),
    { ...row, avoid: risky, doubt: 'meaning' },
  ];
}

/** What a site's rules and guides say and, where they are silent, what its posts do. In alphabetical order. */
export function styleSheet(
  terms: readonly TermWays[],
  posts: number,
  ruleSets: readonly RuleSet[],
  sources: Sources,
): SheetRow[] {
  const table = buildTable(ruleSets);
  const leastPosts = Math.min(POSTS_FOR_A_ROW.most, POSTS_FOR_A_ROW.share * posts);
  const rows = [
    ...rowsOfRules(ruleSets, table),
    ...terms.flatMap((term) => rowsOfHabit(term, leastPosts, table, sources)),
  ];
  const nameOf = ({ english, use }: SheetRow): string => (english ?? use).toLowerCase();
  return groupedBy(rows, ({ use, doubt }) => `${use}\n${doubt}`)
    .map((group) => ({
      ...group.find(({ english }) => english),
      ...group[0],
      avoid: [...new Set(group.flatMap(({ avoid }) => avoid))],
    }))
    .sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
}
