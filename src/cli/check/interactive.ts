import { englishKey } from '../../base/english-key.ts';
import { groupedBy } from '../../base/grouped.ts';
import { GateError, plural } from '../../base/message.ts';
import { type Gate, isFix } from '../../check.ts';
import type { Finding } from '../../findings/types.ts';
import { type CheckedFile, checkFiles, type FileCheckOptions } from '../../project/check-files.ts';
import { loadRules } from '../../project/open-gate.ts';
import type { PostFile } from '../../project/post-files.ts';
import { findSite, type Site } from '../../project/site.ts';
import { painter } from '../../report/layout.ts';
import { printable } from '../../report/printable.ts';
import { describeEntry } from '../../report/terminal.ts';
import type { Context } from '../command.ts';
import { type Choice, openPrompt, pick, type Prompt, QUIT, SKIP } from '../prompt.ts';
import { remember } from '../remember.ts';
import { type FileUnderReview, underReview } from './interactive-file.ts';

const FIX: Choice = { key: 'f', en: 'fix', ko: '고치기' };
const ALWAYS_FIX: Choice = { key: 'a', en: 'always fix', ko: '항상 고치기' };
const ALWAYS_KEEP: Choice = { key: 'k', en: 'always keep', ko: '항상 그대로 두기' };
const NEXT_TERM: Choice = { key: 'n', en: 'next term', ko: '다음 용어' };

function answersTo({ edits, source }: Finding): Choice[] {
  const fixes = edits.length === 0 ? [] : source === 'rule' ? [FIX] : [FIX, ALWAYS_FIX];
  return [...fixes, ALWAYS_KEEP, SKIP, NEXT_TERM, QUIT];
}

const isOpen = (finding: Finding): boolean => finding.action !== 'keep';
const wordOf = ({ text }: Finding): string => text.toLowerCase().replace(/\s+/g, ' ');

function inMemory({ file, original, source }: CheckedFile): PostFile {
  return { ...file, read: () => ({ ...original, source }) };
}

/** One site's part of a check. */
export interface SiteCheck {
  readonly site: Site;
  readonly gate: Gate;
  readonly options: FileCheckOptions;
  checked: CheckedFile[];
}

interface Place {
  readonly checked: CheckedFile;
  readonly draft: FileUnderReview;
  readonly found: Finding;
}

/** The questions run on from one site to the next. */
interface Questioning {
  readonly prompt: Prompt;
  readonly total: number;
  position: number;
  isAsking: boolean;
}

async function reviewSite(
  { site, gate: opened, options, checked: files }: SiteCheck,
  asking: Questioning,
  context: Context,
): Promise<CheckedFile[]> {
  const always = new Map<string, Choice>();
  let gate = opened;

  async function checkedAnew(checked: CheckedFile): Promise<CheckedFile> {
    const [anew] = await checkFiles(gate, [inMemory(checked)], { ...options, fix: false });
    return { ...checked, findings: anew?.findings ?? [] };
  }

  async function settle(finding: Finding, answer: Choice): Promise<void> {
    const { text, replacement } = finding;
    try {
      const rule = answer === ALWAYS_KEEP ? { keep: [text] } : { use: replacement, not: [text] };
      if (!(await remember(site, rule, asking.prompt, context))) return;
      gate = { ...gate, rules: await loadRules(await findSite(site.root), gate) };
      always.set(wordOf(finding), answer);
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      options.onFailure(error);
    }
  }

  const ruled = new Map<CheckedFile, { by: Gate; at: Map<number, Finding> }>();
  /** A new term still leaves quotations and half phrases to a person, as it will in every later run. */
  async function underNewRules(checked: CheckedFile, { start }: Finding): Promise<Finding | undefined> {
    if (ruled.get(checked)?.by !== gate) {
      const { findings } = await checkedAnew(checked);
      ruled.set(checked, {
        by: gate,
        at: new Map(findings.filter(isOpen).map((each) => [each.start, each])),
      });
    }
    return ruled.get(checked)?.at.get(start);
  }

  async function reviewTerm(places: readonly [Place, ...Place[]]): Promise<void> {
    const [term, posts] = [printable(places[0].found.term), new Set(places.map(({ draft }) => draft)).size];
    const heading = {
      en: `${term}: ${plural(places.length, 'place')} in ${plural(posts, 'post')}`,
      ko: `${term}: 글 ${posts}편에서 ${places.length}곳`,
    };
    if (asking.isAsking) context.print(`\n${painter(context.hasColor)('bold', heading[context.language])}\n`);
    let isSkipped = false;
    const unsaved = new Set<FileUnderReview>();
    const save = (): void => unsaved.forEach((draft) => draft.save() && unsaved.delete(draft));
    for (const { checked, draft, found } of places) {
      asking.position++;
      const settled = always.get(wordOf(found));
      if (settled === ALWAYS_KEEP) continue;
      const finding = settled ? await underNewRules(checked, found) : found;
      if (finding === undefined) continue;
      let answer: Choice = settled && isFix(finding) ? FIX : SKIP;
      if (answer === SKIP && asking.isAsking && !isSkipped) {
        save();
        if (!draft.save()) continue;
        const { file, source } = checked;
        const entry = describeEntry({ path: file.shown, source, finding, isFixed: false }, context);
        context.print(`\n(${asking.position}/${asking.total}) ${entry}`);
        answer = (await pick(asking.prompt, answersTo(finding), SKIP, context)) ?? QUIT;
      }
      if (answer === FIX || answer === ALWAYS_FIX) {
        draft.choose(finding);
        unsaved.add(draft);
      }
      if (answer === ALWAYS_FIX || answer === ALWAYS_KEEP) await settle(finding, answer);
      if (answer === NEXT_TERM) isSkipped = true;
      if (answer === QUIT) asking.isAsking = false;
    }
    save();
  }

  /** A new term also reaches the uses that the model had let pass, and so were never asked about. */
  async function concluded(checked: CheckedFile, draft: FileUnderReview): Promise<CheckedFile> {
    if (gate === opened) return draft.result() === checked ? checked : checkedAnew(draft.result());
    const anew = await checkedAnew(checked);
    const walked = new Set(checked.findings.filter(isOpen).map(({ start }) => start));
    anew.findings
      .filter((each) => isFix(each) && !walked.has(each.start) && always.get(wordOf(each)) === ALWAYS_FIX)
      .forEach(draft.choose);
    draft.save();
    return draft.result() === checked ? anew : checkedAnew(draft.result());
  }

  const drafts = files.map(
    (checked) => [checked, underReview(checked, gate.parse, context, options.onFailure)] as const,
  );
  const places = drafts.flatMap(([checked, draft]) =>
    checked.findings.filter(isOpen).map((found) => ({ checked, draft, found })),
  );
  const terms = groupedBy(places, ({ found }) => englishKey(found.term)).sort((a, b) => b.length - a.length);
  for (const term of terms) await reviewTerm(term);
  const results: CheckedFile[] = [];
  for (const [checked, draft] of drafts) results.push(await concluded(checked, draft));
  return results;
}

/**
 * Asks about each finding that remains, the commonest term first, and saves every answer at once: a fix to its post,
 * an "always" to the `.gate.yml` of that post's site.
 *
 * Call it once the check's own fixes are saved or dropped, so that each `source` is the text on disk. It returns the
 * files in the same order, with the chosen fixes added to `fixes` and with `findings` checked anew.
 */
export async function reviewInteractively(
  checks: readonly SiteCheck[],
  context: Context,
): Promise<{ results: CheckedFile[]; hasQuit: boolean }> {
  const files = checks.flatMap(({ checked }) => checked);
  const total = files.flatMap(({ findings }) => findings.filter(isOpen)).length;
  if (total === 0) return { results: files, hasQuit: false };
  const asking = { prompt: openPrompt(true), total, position: 0, isAsking: true };
  try {
    const results: CheckedFile[][] = [];
    for (const check of checks) results.push(await reviewSite(check, asking, context));
    if (asking.isAsking) context.print('\n');
    return { results: results.flat(), hasQuit: !asking.isAsking };
  } finally {
    asking.prompt.close();
  }
}
