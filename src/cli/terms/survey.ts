// What each output has to say of the words and kinds that were asked for.
import { describeBrief } from '../../report/brief.ts';
import { sheetAsCsv, sheetAsMarkdown } from '../../report/style-sheet.ts';
import { spreadOf } from '../../report/terms.ts';
import { summaryOf } from '../../style/guides/summary.ts';
import { briefOf } from '../../style/habit/brief.ts';
import type { SettledError } from '../../style/habit/errors.ts';
import { type Focus, focusOn } from '../../style/habit/focus.ts';
import { type SheetRow, styleSheet } from '../../style/habit/style-sheet.ts';
import { type TermWays, waysByTerm, writtenWays } from '../../style/habit/ways.ts';
import { ruledForm } from '../../style/rules/in-force.ts';
import type { Context } from '../command.ts';
import type { Standing } from './standing.ts';
import type { Counted } from './sweep.ts';

interface Survey {
  readonly words: readonly string[];
  readonly kinds: readonly string[];
  readonly counted: Counted;
  readonly standing: Standing;
  /** All that the site writes. */
  readonly terms: readonly TermWays[];
}

export function surveyOf(
  counted: Counted,
  standing: Standing,
  words: readonly string[] = [],
  kinds: readonly string[] = [],
): Survey {
  const terms = waysByTerm(
    counted.habit,
    counted.lexicon,
    (text) => ruledForm(standing.table, text) === text,
  );
  return { words, kinds, counted, standing, terms };
}

export const isNarrowed = ({ words, kinds }: Survey): boolean => words.length + kinds.length > 0;

function focusOf(
  { words, kinds, counted, terms }: Survey,
  rows: Parameters<Focus['rows']>[0],
  { notify }: Context,
): Focus {
  const focus = focusOn(words, kinds, { terms, rows }, counted.lexicon);
  for (const word of focus.unmatched)
    notify({
      en: `"${word}" matches no term in the sentences of the tracked posts`,
      ko: `"${word}": git이 추적하는 글의 문장에 이런 용어가 없습니다`,
    });
  return focus;
}

/** The terms that are written in more than one way, and the settled errors. */
export function strayingIn(survey: Survey, context: Context): { mixed: TermWays[]; errors: SettledError[] } {
  const rows = survey.standing.errors.map((error) => ({
    error,
    use: error.replacement,
    avoid: [error.text],
  }));
  const focus = focusOf(survey, rows, context);
  for (const term of survey.words.length > 0 ? focus.named : []) {
    const [only, other] = writtenWays(term);
    if (!only || other) continue;
    const { en, ko } = spreadOf(only);
    context.notify({
      en: `${only.text} is the only way that the posts write it: ${en}`,
      ko: `${only.text}: 이 표기만 씁니다(${ko})`,
    });
  }
  return {
    mixed: focus.ofKind(focus.named.filter((term) => writtenWays(term).length > 1)),
    errors: focus.rows(rows).map(({ error }) => error),
  };
}

/** General rules hold for every word, so neither this nor the sheet narrows them away. */
export function briefIn(survey: Survey, context: Context): string {
  const { counted, standing } = survey;
  const brief = briefOf(
    survey.terms,
    counted.habit,
    standing.ruleSets,
    summaryOf(standing.guides, counted.lexicon),
    counted.lexicon,
  );
  const { rows } = focusOf(survey, [...brief.rules, ...brief.habits], context);
  const narrowed = { ...brief, rules: rows(brief.rules), habits: rows(brief.habits) };
  return describeBrief(narrowed, context.language, isNarrowed(survey));
}

export function sheetIn(format: string, survey: Survey, context: Context): string {
  const { habit, lexicon } = survey.counted;
  const { ruleSets, guides } = survey.standing;
  const sheet = styleSheet(survey.terms, habit.habit.posts.length, ruleSets, { lexicon, guides });
  const general = summaryOf(guides, lexicon).general.map(({ excerpt }): SheetRow => ({
    use: '',
    avoid: [],
    reason: excerpt.text,
    basis: 'general',
  }));
  const rows = [...general, ...focusOf(survey, sheet, context).rows(sheet)];
  return (format === 'csv' ? sheetAsCsv : sheetAsMarkdown)(rows, context.language);
}
