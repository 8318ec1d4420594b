import { at, type Message } from '../../../base/message.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { gradeOfChange, isAmongMistakes, isInForce, isUnderRules } from '../direction.ts';
import { isRow, type Passage, passagesOf, tidied } from '../passages.ts';
import { isUnderPlace } from '../places.ts';
import { EXAMPLES } from '../prose/general.ts';
import type { GuideFile, GuideReader, Notify } from '../types.ts';
import { ARROW, hasHangul } from './cells.ts';
import { isVoid, markdownTables } from './lists.ts';
import { isGeneralRow } from './own-sheet.ts';
import { recordsOf } from './records.ts';
import { sheetTables } from './sheet.ts';
import { entriesOf } from './tables.ts';
import type { Entry, Table } from './types.ts';

/** A guide as its rules that are data, and the prose around them. */
export interface Contents {
  readonly entries: readonly Entry[];
  readonly prose: readonly Passage[];
}

function dataIn(file: GuideFile, notify: Notify): { tables: Table[]; entries: Entry[] } | undefined {
  if (/\.(?:jsonc?|ya?ml)$/i.test(file.path)) return recordsOf(file, notify);
  // Excel saves tab-separated text as .txt.
  const lines = /\.txt$/i.test(file.path) ? file.source.trim().split('\n') : [];
  const isSheet =
    /\.[ct]sv$/i.test(file.path) || lines.filter((line) => /\S\t/.test(line)).length > lines.length / 2;
  return isSheet ? { tables: sheetTables(file), entries: [] } : undefined;
}

/** Rows that each replace the other's form cancel out, and neither form would ever be reported. */
function contradictionsIn(entries: readonly Entry[]): Message[] {
  const lines = new Map<string, number>();
  return entries.flatMap(({ wanted: [use], unwanted, passage: { path, line } }) =>
    unwanted.flatMap((form) => {
      const other = lines.get(`${use}\n${form}`);
      if (form !== use) lines.set(`${form}\n${use}`, line);
      if (other === undefined) return [];
      return at(`${path}:${line}`, {
        en: `this wants ${use} for ${form}, and line ${other} the opposite. Neither is applied`,
        ko: `${form} → ${use} 규칙이 ${other}번째 줄과 반대여서 둘 다 적용하지 않습니다`,
      });
    }),
  );
}

/** `hook → 훅` may be the mistranslation, and a way out of the standard spelling the slip. */
function mayBeBackwards(
  { wanted: [use], unwanted, isExact }: Entry,
  written: Passage,
  lexicon: Lexicon,
): boolean {
  // A row that names the Korean form to avoid has said which is which.
  if (isExact || (isRow(written.text) && unwanted.some(hasHangul))) return false;
  const isStandard = (form: string): boolean => lexicon.spellingOf(form)?.grade === 'standard';
  const isRespelt = lexicon.lookup(use) !== undefined && !isStandard(use);
  const mayBeMistake = unwanted.some((form) => !hasHangul(form) || (isStandard(form) && isRespelt));
  const isArrow = mayBeMistake && !isRow(written.text) && ARROW.test(written.text);
  if (isArrow && isAmongMistakes(written)) return true;
  const needsHeading = (isArrow && written.isListed) || gradeOfChange(use, unwanted, lexicon) === 'errs';
  return needsHeading && !isUnderRules(written, lexicon);
}

const IN_EXAMPLE = /^예시?[):].*→|[다요]\.? ?\([^()]*→/;
const ON_TERMS = /용어[는를][^.:]{0,30}(?:영어|영문으|원어)로 [쓴씁써적]/;

/** A list's item says nothing of where it holds. A way to the standard spelling holds anywhere. */
function mayBeLimited({ wanted: [use], unwanted }: Entry, written: Passage, lexicon: Lexicon): boolean {
  if (isRow(written.text) || gradeOfChange(use, unwanted, lexicon) === 'mends') return false;
  // An example may show a rule on slugs, or the very thing that is forbidden.
  const isOfTerms = !hasHangul(use) && ON_TERMS.test(`${written.context.at(-1)} ${written.text}`);
  if (IN_EXAMPLE.test(written.text) && !isOfTerms) return true;
  return isUnderPlace(written, lexicon) || (ARROW.test(written.text) && !isInForce(written, lexicon));
}

/** Throws a `GateError` for a data file that is not valid. */
export function contentsOf(guide: GuideFile, { parse, lexicon }: GuideReader, notify: Notify): Contents {
  const file = tidied(guide);
  const unclear: Table[] = [];
  const rulesIn = (tables: readonly Table[]): Entry[] => {
    const entries = tables
      .flatMap((table) =>
        entriesOf(file.path, table, lexicon, (notice) => {
          unclear.push(table);
          notify(notice);
        }),
      )
      .sort((one, other) => one.passage.line - other.passage.line);
    contradictionsIn(entries).forEach((notice) => notify(notice));
    return entries;
  };
  const data = dataIn(file, notify);
  if (data) return { entries: [...data.entries, ...rulesIn(data.tables)], prose: [] };

  const passages = passagesOf(file, parse).filter((passage) => !isVoid(passage) && !isGeneralRow(passage));
  const lines = new Map(passages.toReversed().map((passage) => [passage.line, passage]));
  // A rule from a list is cited as it was written.
  const cited = (entry: Entry): Entry => {
    const written = lines.get(entry.passage.line);
    if (!written) return entry;
    const isLoose =
      entry.isLoose || mayBeBackwards(entry, written, lexicon) || mayBeLimited(entry, written, lexicon);
    return { ...entry, isLoose, passage: isRow(written.text) ? entry.passage : written };
  };
  const listed = rulesIn(markdownTables(passages, lexicon));
  const read = new Set(
    [...listed.map(({ passage }) => passage), ...unclear.flatMap(({ rows }) => rows)].map(({ line }) =>
      lines.get(line),
    ),
  );
  // A bare `React` above a glossary names its topic, and is no item of a list that both stand in.
  const topics = new Set(
    listed.flatMap(({ passage }) => passage.context.filter((line) => !line.includes(' '))),
  );
  const isRead = (passage: Passage): boolean => read.has(passage) && !EXAMPLES.test(passage.text);
  const prose = passages.filter((passage) => !isRead(passage) && !topics.has(passage.text));
  return { entries: listed.map(cited), prose };
}

export function noRuleIn(name: string): Message {
  return at(name, {
    en: 'no rule on a term was found. A glossary needs columns such as English and Korean, or Use and Avoid',
    ko: '용어 규칙을 찾지 못했습니다. 용어집에는 원문과 번역, 또는 권장과 금지 같은 열이 필요합니다',
  });
}
