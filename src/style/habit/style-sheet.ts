import { englishKey } from '../../base/english-key.ts';
import { groupedBy } from '../../base/grouped.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { buildTable, type Table } from '../rules/table.ts';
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

/** What the rules put in a form's place, which is the form itself where they ask for it or keep it. */
export function ruledForm({ words }: Table, text: string): string | undefined {
  const ruling = words.get(text.toLowerCase());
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

function rowsOfHabit(
  { term, ways, isAlsoCode }: TermWays,
  leastPosts: number,
  table: Table,
  lexicon: Lexicon,
): SheetRow[] {
  const ruled = ways
    .map(({ text }) => table.words.get(text.toLowerCase()))
    .find((each) => each && each.kind !== 'keep');
  const [first] = ways;
  const use = ruled?.kind === 'replace' ? ruled.term.use : ruled?.kind === 'use' ? ruled.use : first.text;
  const others = ways.filter(({ text }) => text !== use && ruledForm(table, text) === undefined);
  const avoid = others.filter(({ isAmbiguous }) => !isAmbiguous).map(({ text }) => text);
  const english = /[가-힣]/.test(term) ? undefined : term;
  const isHabit = ways.some(({ posts }) => posts >= leastPosts);
  if (!isHabit || (avoid.length === 0 && lexicon.spellingsOf(englishKey(term)).length === 0)) return [];

  const isSlip = ({ text }: Way): boolean =>
    englishKey(text) === englishKey(use) &&
    lexicon.nameOf(englishKey(use))?.spellings.includes(text) === false;
  const lead = ways.reduce((sum, way) => sum + (way === first || isSlip(way) ? way.uses : 0), 0);
  const isNarrow = others.some((way) => !isSlip(way) && !way.isAmbiguous && CLEAR_LEAD * way.uses > lead);
  const isLoose = first.isAmbiguous && first.script === 'korean';
  const doubt = ruled ? undefined : isLoose ? 'meaning' : isNarrow ? 'narrow' : undefined;
  const sparesEnglish = isAlsoCode || others.some((way) => way.isAmbiguous && way.script === 'english');
  return [{ english, sparesEnglish, use, avoid, doubt }];
}

/** What a site's rules say and, where they are silent, what its posts do. In alphabetical order. */
export function styleSheet(
  terms: readonly TermWays[],
  posts: number,
  ruleSets: readonly RuleSet[],
  lexicon: Lexicon,
): SheetRow[] {
  const table = buildTable(ruleSets);
  const leastPosts = Math.min(POSTS_FOR_A_ROW.most, POSTS_FOR_A_ROW.share * posts);
  const rows = [
    ...rowsOfRules(ruleSets, table),
    ...terms.flatMap((term) => rowsOfHabit(term, leastPosts, table, lexicon)),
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
