import { at, GateError } from './base/message.ts';
import type { Review } from './findings/baseline/baseline.ts';
import { applyEdits } from './findings/edits/apply.ts';
import { judgeWith } from './findings/gate.ts';
import type { Finding } from './findings/types.ts';
import { habitCounter } from './style/habit/habit.ts';
import { indexHabit } from './style/habit/habit-index.ts';
import { unpackUsage } from './style/habit/packed-usage.ts';
import type { SiteGate } from './project/open-gate.ts';
import type { PostFile } from './project/post-files.ts';
import { type LoadedPost, loadPosts } from './project/reading.ts';
import type { FileText } from './project/text-file.ts';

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

/** Characters judged at once: enough to share an inference, few enough that memory does not follow the site's size. */
const BATCH_SIZE = 100_000;
/** Real posts settle in two or three rounds. Patterns that feed each other never would. */
const MAX_ROUNDS = 10;
const NEVER_SETTLES = {
  en: 'each fix leads to another, so it was not changed. Look for terms that undo each other',
  ko: '고칠 때마다 새 수정이 생겨서 고치지 않았습니다. 서로 되돌리는 규칙이 있는지 살펴 주세요',
};

function* batches(posts: Iterable<LoadedPost>): Generator<LoadedPost[]> {
  let batch: LoadedPost[] = [];
  let size = 0;
  for (const loaded of posts) {
    batch.push(loaded);
    size += loaded.text.source.length;
    if (size < BATCH_SIZE) continue;
    yield batch;
    batch = [];
    size = 0;
  }
  if (batch.length > 0) yield batch;
}

async function checkOnce(
  gate: SiteGate,
  files: Iterable<PostFile>,
  options: CheckOptions,
): Promise<CheckedFile[]> {
  const judge = judgeWith(gate);
  const checked: CheckedFile[] = [];
  for (const batch of batches(loadPosts(gate, files, options.onFailure))) {
    const judgements = await judge(
      batch.map(({ post }) => post),
      options,
    );
    batch.forEach(({ file, text, post }, index) => {
      const findings = options.review(post, gate.review(post, judgements[index]?.findings ?? []));
      const original = options.forgetsCleanText && findings.length === 0 ? { ...text, source: '' } : text;
      checked.push({ file, original, source: original.source, findings, fixes: [] });
    });
  }
  return checked;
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
  const fixed = applyEdits(source, edits);
  return { ...checked, source: fixed, findings: [], fixes: [...checked.fixes, { source, findings }] };
}

/** The habit that the next run would count, once these posts are saved. */
function afterSaving(gate: SiteGate, changed: readonly CheckedFile[]): SiteGate {
  const sources = new Map(changed.map(({ file, source }) => [file.path, source]));
  const counter = habitCounter(gate.vocabulary);
  for (const [path, packed] of gate.habit.source.postsWith('')) {
    const source = sources.get(path);
    counter.add(
      path,
      source === undefined ? unpackUsage(packed) : gate.countUsage(gate.readPost({ path, source })),
    );
  }
  return { ...gate, habit: indexHabit(counter.finish(), gate.vocabulary) };
}

/** Checks files and, with `fix`, edits them in memory until a further run would change nothing. Writes no file. */
export async function checkFiles(
  first: SiteGate,
  files: Iterable<PostFile>,
  options: CheckOptions,
): Promise<CheckedFile[]> {
  let gate = first;
  const results = new Map(
    (await checkOnce(gate, files, options)).map((checked) => [checked.file.file, checked]),
  );

  for (let round = 0; options.fix && round < MAX_ROUNDS; round++) {
    const changed = [...results.values()]
      .map(withFixesApplied)
      .filter((checked) => checked !== results.get(checked.file.file));
    if (changed.length === 0) break;
    for (const checked of changed) results.set(checked.file.file, checked);
    // A fix is new evidence: for its own post always, and for the others unless the habit is frozen.
    if (!gate.isHabitFrozen) gate = afterSaving(gate, changed);
    const affected = (gate.isHabitFrozen ? changed : [...results.values()]).map(
      ({ file, original, source }) => ({
        ...file,
        read: (): FileText => ({ ...original, source }),
      }),
    );
    for (const { file, findings } of await checkOnce(gate, affected, options)) {
      results.set(file.file, { ...(results.get(file.file) as CheckedFile), findings });
    }
  }
  return Array.from(results.values(), (checked) => {
    if (checked.fixes.length < MAX_ROUNDS || !checked.findings.some(isFix)) return checked;
    options.onFailure(new GateError(at(checked.file.shown, NEVER_SETTLES)));
    return unfixed(checked);
  });
}
