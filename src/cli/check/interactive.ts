import { GateError } from '../../base/message.ts';
import { CONFIG_FILE } from '../../project/config/config.ts';
import { keeping, replacing } from '../../project/config/edit.ts';
import type { Finding } from '../../findings/types.ts';
import { type CheckedFile, checkFiles, type CheckOptions, isFix } from '../../check.ts';
import { editConfig } from '../../project/edit-file.ts';
import { aboutSite, findSite, type Site } from '../../project/site.ts';
import { loadRules } from '../../project/open-gate.ts';
import type { Gate } from '../../check.ts';
import type { PostFile } from '../../project/post-files.ts';
import { printable } from '../../report/printable.ts';
import { describeEntry } from '../../report/terminal.ts';
import type { Context } from '../command.ts';
import { type FileUnderReview, underReview } from './interactive-file.ts';
import { askAbout } from './interactive-question.ts';
import { openPrompt, type Prompt } from '../prompt.ts';

const isOpen = (finding: Finding): boolean => finding.action !== 'keep';
const wordOf = ({ text }: Finding): string => text.toLowerCase().replace(/\s+/g, ' ');

function inMemory({ file, original, source }: CheckedFile): PostFile {
  return { ...file, read: () => ({ ...original, source }) };
}

/** One site's part of a check. */
export interface SiteCheck {
  readonly site: Site;
  readonly gate: Gate;
  readonly options: CheckOptions;
  checked: CheckedFile[];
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
  const always = new Map<string, 'always-fix' | 'always-keep'>();
  let gate = opened;

  async function checkedAnew(checked: CheckedFile): Promise<CheckedFile> {
    const [anew] = await checkFiles(gate, [inMemory(checked)], { ...options, fix: false });
    return { ...checked, findings: anew?.findings ?? [] };
  }

  async function remember(finding: Finding, answer: 'always-fix' | 'always-keep'): Promise<void> {
    const { text, replacement } = finding;
    try {
      editConfig(site, answer === 'always-keep' ? keeping(text) : replacing(text, replacement));
      gate = { ...gate, rules: await loadRules(await findSite(site.root), gate) };
      always.set(wordOf(finding), answer);
      const rule = answer === 'always-keep' ? `keep: ${text}` : `terms: ${text} → ${replacement}`;
      const added = `${CONFIG_FILE} + ${rule}`;
      context.print(`${printable(aboutSite(site, { en: added, ko: added }).en)}\n`);
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
      options.onFailure(error);
    }
  }

  async function review(checked: CheckedFile): Promise<FileUnderReview> {
    const { file, source } = checked;
    const draft = underReview(checked, gate.parse, context, options.onFailure);
    let ruled: { by: Gate; at: Map<number, Finding> } | undefined;
    // A new term still leaves quotations and half phrases to a person, as it will in every later run.
    async function underNewRules({ start }: Finding): Promise<Finding | undefined> {
      if (ruled?.by !== gate) {
        const { findings } = await checkedAnew(checked);
        ruled = { by: gate, at: new Map(findings.filter(isOpen).map((each) => [each.start, each])) };
      }
      return ruled.at.get(start);
    }

    for (const found of checked.findings.filter(isOpen)) {
      asking.position++;
      const settled = always.get(wordOf(found));
      const finding = settled ? await underNewRules(found) : found;
      if (finding === undefined || settled === 'always-keep') continue;
      if (settled && isFix(finding)) {
        draft.choose(finding);
        continue;
      }
      if (!asking.isAsking || !draft.save()) continue;
      const entry = describeEntry({ path: file.shown, source, finding, isFixed: false }, context);
      context.print(`\n(${asking.position}/${asking.total}) ${entry}`);
      const answer = await askAbout(finding, asking.prompt, context);
      if (answer === 'fix' || answer === 'always-fix') draft.choose(finding);
      if (answer === 'always-fix' || answer === 'always-keep') await remember(finding, answer);
      asking.isAsking = answer !== 'quit';
    }
    draft.save();
    return draft;
  }

  /** A new term also reaches the uses that the model had let pass, and so were never asked about. */
  async function concluded(checked: CheckedFile, draft: FileUnderReview): Promise<CheckedFile> {
    if (gate === opened) return draft.result() === checked ? checked : checkedAnew(draft.result());
    const anew = await checkedAnew(checked);
    const walked = new Set(checked.findings.filter(isOpen).map(({ start }) => start));
    anew.findings
      .filter((each) => isFix(each) && !walked.has(each.start) && always.get(wordOf(each)) === 'always-fix')
      .forEach(draft.choose);
    draft.save();
    return draft.result() === checked ? anew : checkedAnew(draft.result());
  }

  const drafts = new Map<CheckedFile, FileUnderReview>();
  for (const checked of files) drafts.set(checked, await review(checked));
  const results: CheckedFile[] = [];
  for (const [checked, draft] of drafts) results.push(await concluded(checked, draft));
  return results;
}

/**
 * Asks about each finding that remains, and saves every answer at once: a fix to its post, an "always" to the
 * `.gate.yml` of that post's site.
 *
 * Call it once the check's own fixes are saved or dropped, so that each `source` is the text on disk. It returns the
 * files in the same order, with the chosen fixes added to `fixes` and with `findings` checked anew.
 */
export async function reviewInteractively(
  checks: readonly SiteCheck[],
  context: Context,
): Promise<CheckedFile[]> {
  const files = checks.flatMap(({ checked }) => checked);
  const total = files.flatMap(({ findings }) => findings.filter(isOpen)).length;
  if (total === 0) return files;
  const asking = { prompt: openPrompt(), total, position: 0, isAsking: true };
  try {
    const results: CheckedFile[][] = [];
    for (const check of checks) results.push(await reviewSite(check, asking, context));
    context.print('\n');
    return results.flat();
  } finally {
    asking.prompt.close();
  }
}
