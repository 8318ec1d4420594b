// How much of the drift in a site's drafts the gate fixes or reports. What it never proposes counts as missed.
import { englishKey } from '../../src/base/english-key.ts';
import { type Decider, isFix, judge } from '../../src/check.ts';
import type { Recall, RecallName } from '../../src/evaluate/evaluation.ts';
import type { Finding } from '../../src/findings/types.ts';
import { countsFor, total } from '../../src/style/habit/counts.ts';
import { formOf, pluralOf } from '../../src/terms/term.ts';
import { type DraftLabel, draftLabelOf, namedWordsOf, readDraftLabels } from './drafts.ts';
import type { Found } from './runs.ts';
import type { Scene } from './scenes.ts';
import { gateOf } from './sites.ts';
import { straysIn } from './strays.ts';

const SETTLED = { uses: 3, share: 0.9 };

function recallOf(outcomes: readonly (readonly Finding[])[]): Recall {
  return {
    places: outcomes.length,
    fixed: outcomes.filter((findings) => findings.some(isFix)).length,
    found: outcomes.filter(({ length }) => length > 0).length,
  };
}

/** The findings that put a place, or a phrase around it, into English. */
export function findingsAt({ path, line, column, text }: DraftLabel, found: readonly Found[]): Finding[] {
  const covers = ({ spot }: Found): boolean =>
    spot.path === path &&
    spot.line === line &&
    !/[가-힣]/.test(spot.replacement) &&
    (column === 0
      ? spot.text.includes(text)
      : spot.column < column + text.length && column < spot.column + spot.text.length);
  return found.filter(covers).map(({ finding }) => finding);
}

/** The places of single loanwords that have no fault, by what calls for their English. */
export function driftIn({
  site,
  knowledge: { habit, lexicon },
}: Scene): Record<Exclude<RecallName, 'stray'>, DraftLabel[]> {
  const counts = countsFor(habit);
  const places = readDraftLabels().filter(
    (each) =>
      each.site === site &&
      each.fault === '-' &&
      !/[가-힣]/.test(each.replacement) &&
      (each.column === 0 || (!each.text.includes(' ') && formOf(each.text, lexicon).script === 'loanword')),
  );
  function isWrittenInEnglish({ text, replacement }: DraftLabel): boolean {
    const key = englishKey(replacement);
    const usesOf = (keys: readonly string[]): number =>
      total([...new Set(keys)].flatMap((each) => counts.of(each))).uses;
    const english = usesOf([key, pluralOf(key)]);
    const hangul = usesOf([text, ...lexicon.spellingsOf(key).map((each) => each.hangul)].map(englishKey));
    return english >= SETTLED.uses && english >= SETTLED.share * (english + hangul);
  }
  const isNamed = ({ text }: DraftLabel): boolean => namedWordsOf(site).some((each) => each.text === text);
  return {
    named: places.filter(isNamed),
    general: places.filter((each) => each.general === 'y' && !isNamed(each)),
    habit: places.filter(isWrittenInEnglish),
  };
}

export function draftRecall(
  drafts: Scene,
  plain: readonly Found[],
  guided: readonly Found[],
): Record<Exclude<RecallName, 'stray'>, Recall> {
  const { named, general, habit } = driftIn(drafts);
  const under = (found: readonly Found[], places: readonly DraftLabel[]): Recall =>
    recallOf(places.map((each) => findingsAt(each, found)));
  return { named: under(guided, named), general: under(guided, general), habit: under(plain, habit) };
}

/** The distinct words of a draft that the general rule flags, though they are right as they stand. */
export function rightWordsFlagged(found: readonly Found[]): number {
  const flagged = found.filter(
    ({ spot, stratum }) => stratum === 'general' && draftLabelOf(spot, stratum, true)?.label !== 'right',
  );
  return new Set(flagged.map(({ spot }) => spot.text)).size;
}

export async function strayRecall(published: Scene, decider: Decider): Promise<Recall> {
  const strays = straysIn(published);
  const judgements = await judge(
    gateOf(published.knowledge, decider),
    strays.map(({ post }) => post),
  );
  return recallOf(
    strays.map(({ start, end }, index) =>
      (judgements[index]?.findings ?? []).filter(
        (each) => each.start < end && start < each.end && !/[가-힣]/.test(each.replacement),
      ),
    ),
  );
}
