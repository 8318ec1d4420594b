import { at, GateError } from './base/message.ts';
import { type Basis, basisTest } from './decide/basis.ts';
import { decide, type Decision } from './decide/decision.ts';
import { type Examination, examiner, type Knowledge, prospectsIn } from './decide/examine.ts';
import type { OperatingPoint } from './decide/threshold/operating-point.ts';
import type { DecisionModel } from './decide/types.ts';
import type { Review } from './findings/baseline/baseline.ts';
import { applyEdits } from './findings/edits/apply.ts';
import { findingsOf } from './findings/findings.ts';
import type { Finding } from './findings/types.ts';
import type { PostFile } from './project/post-files.ts';
import { inBatches, type LoadedPost, loadPosts, type Reader, withPostCache } from './project/reading.ts';
import type { FileText } from './project/text-file.ts';
import { usageOf } from './style/habit/usage.ts';
import type { Post } from './terms/post.ts';

/** Everything that a check needs, with no file access left to do. */
export interface Gate extends Knowledge, Reader {
  readonly model: DecisionModel;
  /** Asked after scoring, when a server has said which version answered. */
  readonly operatingPoint: () => OperatingPoint;
  /** Drops the findings that the baseline accepts. Give it all of one post's findings at once. */
  readonly review: Review;
}

export interface Judgement {
  readonly examination: Examination;
  readonly decisions: readonly Decision[];
  readonly findings: readonly Finding[];
}

/** Findings, and the text that they point into. */
export interface Pass {
  readonly source: string;
  readonly findings: readonly Finding[];
}

/** `source` and `findings` are what remains after the fixes. */
export interface CheckedFile extends Pass {
  readonly file: PostFile;
  readonly original: FileText;
  /** Each round in which fixes were applied in memory, with all that it found. */
  readonly fixes: readonly Pass[];
  /** Kept while fixing, to tell whether a fix in another post bears on this one. */
  readonly basis?: Basis | undefined;
}

export interface CheckOptions {
  readonly all: boolean;
  readonly fix: boolean;
  /** Drops or holds findings after the baseline has had its say, and before any is fixed. */
  readonly review: Review;
  /** Empties the text of a file without findings, so that memory does not follow the site's size. */
  readonly forgetsCleanText?: boolean;
  readonly onFailure: (failure: GateError) => void;
}

/** Enough to read on while the runtime starts. */
const BATCHES_AHEAD = 12;
/** Real posts settle in a few rounds. Patterns that feed each other never would. */
const MAX_ROUNDS = 12;
const NEVER_SETTLES = {
  en: 'each fix leads to another, so it was not changed. Look for terms that undo each other',
  ko: '수정이 끝없이 되풀이되어 파일을 고치지 않았습니다. 서로 충돌하는 용어 규칙이 있는지 확인하세요',
};

/** The pipeline: rules and evidence, the model, the threshold, findings. Posts share an inference and nothing else. */
export async function judge(gate: Gate, posts: readonly Post[], all: boolean = false): Promise<Judgement[]> {
  const examine = examiner(gate);
  const examinations = posts.map((post) => examine(post, all));
  const states = examinations.flatMap(({ proposals }) => proposals);
  const scores = states.length > 0 ? await gate.model.score(states) : [];
  const settings = { point: gate.operatingPoint(), checks: gate.checks, all };
  let next = 0;
  return examinations.map((examination) => {
    const { proposals } = examination;
    const decisions = decide(proposals, scores.slice(next, (next += proposals.length)), settings);
    const findings = findingsOf(examination, decisions, { lexicon: gate.lexicon, parse: gate.parse, all });
    return { examination, decisions, findings };
  });
}

async function checkBatch(gate: Gate, batch: LoadedPost[], options: CheckOptions): Promise<CheckedFile[]> {
  const posts = batch.map(({ post }) => post);
  const judgements = await judge(gate, posts, options.all);
  return batch.map(({ file, text, post }, index) => {
    const findings = options.review(post, gate.review(post, judgements[index]?.findings ?? []));
    const original = options.forgetsCleanText && findings.length === 0 ? { ...text, source: '' } : text;
    const basis = options.fix ? judgements[index]?.examination.basis : undefined;
    return { file, original, source: original.source, findings, fixes: [], basis };
  });
}

async function checkOnce(
  gate: Gate,
  files: Iterable<PostFile>,
  options: CheckOptions,
): Promise<CheckedFile[]> {
  const batches: Promise<CheckedFile[]>[] = [];
  for (const batch of inBatches(loadPosts(gate, files, options.onFailure))) {
    const checking = checkBatch(gate, batch, options);
    // Its failure is met when its turn comes.
    checking.catch(() => {});
    batches.push(checking);
    // Lets the scores that are ready come in, and a signal.
    await new Promise(setImmediate);
    await batches.at(gate.model.worksAside ? -1 - BATCHES_AHEAD : -1);
  }
  return (await Promise.all(batches)).flat();
}

export function isFix(finding: Finding): boolean {
  return finding.action === 'fix';
}

/** The file as it was read. */
export function unfixed(checked: CheckedFile): CheckedFile {
  return { ...checked, ...checked.fixes[0], fixes: [] };
}

function withFixesApplied(checked: CheckedFile): CheckedFile {
  const { source, findings } = checked;
  const edits = findings.filter(isFix).flatMap((finding) => finding.edits);
  if (edits.length === 0) return checked;
  const fixes = [...checked.fixes, { source, findings }];
  return { ...checked, source: applyEdits(source, edits), fixes, basis: undefined };
}

function inMemory({ file, original, source }: CheckedFile): PostFile {
  return { ...file, read: () => ({ ...original, source }) };
}

/**
 * Checks files and, with `fix`, edits them in memory until nothing is left to fix, even once `gate learn` has counted
 * the edits. Writes no file.
 */
export async function checkFiles(
  first: Gate,
  files: Iterable<PostFile>,
  options: CheckOptions,
): Promise<CheckedFile[]> {
  let gate = first;
  let results = await checkOnce(gate, files, options);

  for (let round = 0; options.fix && round < MAX_ROUNDS; round++) {
    const edited = results.map(withFixesApplied);
    const changed = edited.filter((checked, index) => checked !== results[index]).map(inMemory);
    if (changed.length === 0) break;
    const { readPost } = withPostCache(first, changed);
    // A post is never its own evidence, so a lone one needs no recount.
    const counted = edited.length > 1 ? loadPosts({ readPost }, changed, () => {}) : [];
    const usages = Array.from(counted, ({ post }) => [post.path, usageOf(post)] as const);
    gate = { ...gate, readPost, habit: gate.habit.after(usages) };

    const stands = basisTest(gate.habit, prospectsIn(gate));
    const due = new Set(edited.filter(({ basis }) => !basis || !stands(basis)));
    const again = await checkOnce(gate, Array.from(due, inMemory), options);
    const anew = new Map(again.map((checked) => [checked.file.file, checked]));
    results = edited.map((checked) => {
      const { findings = [], basis } = due.has(checked) ? (anew.get(checked.file.file) ?? {}) : checked;
      return { ...checked, findings, basis };
    });
  }
  return results.map((checked) => {
    if (checked.fixes.length < MAX_ROUNDS || !checked.findings.some(isFix)) return checked;
    options.onFailure(new GateError(at(checked.file.shown, NEVER_SETTLES)));
    return unfixed(checked);
  });
}
