import { GateError, type Message } from './base/message.ts';
import { decide, type Decision } from './decide/decision.ts';
import { type Examination, examine, type Grounds, type Knowledge } from './decide/examine.ts';
import { recount } from './decide/recount.ts';
import { senseDoubts } from './decide/sense-check.ts';
import type { OperatingPoint } from './decide/threshold/operating-point.ts';
import type { DecisionModel, State } from './decide/types.ts';
import type { Review } from './findings/baseline/baseline.ts';
import { applyEdits } from './findings/edits/apply.ts';
import { findingsOf } from './findings/findings.ts';
import type { Finding } from './findings/types.ts';
import type { Counted } from './style/habit/habit.ts';
import { type Draft, type Post, proseOf, type Reader } from './terms/post.ts';

export interface Decider {
  readonly model: DecisionModel;
  /** Asked after scoring, when a server has said who answered. */
  readonly operatingPoint: () => OperatingPoint;
}

/** Everything that a check needs, with no file access left to do. */
export interface Gate extends Knowledge, Reader, Decider {
  /** Checks the sense of rules' words. Left out, the gate's own model does. */
  readonly senses?: Decider;
  /** Drops the findings that the baseline accepts. Give it all of one post's findings at once. */
  readonly review: Review;
}

export interface Judgement {
  readonly examination: Examination;
  readonly decisions: readonly Decision[];
  /** The model's score for a proposal, also for one that was dropped. */
  readonly scoreOf: (proposal: State) => number;
  readonly findings: readonly Finding[];
}

/** Findings, and the text that they point into. */
export interface Pass {
  readonly source: string;
  readonly findings: readonly Finding[];
}

/** `source` and `findings` are what remains after the fixes. */
export interface Checked extends Pass {
  /** Each round in which fixes were applied in memory, with all that it found. */
  readonly fixes: readonly Pass[];
  /** Those of a plain check. A later round judges a post by the habit that the other posts' fixes leave. */
  readonly firstFindings?: readonly Finding[];
  /** Why its fixes were given up. */
  readonly failure?: Message;
}

export interface CheckOptions {
  readonly all: boolean;
  readonly fix: boolean;
  /** Drops or holds findings after the baseline has had its say, and before any is fixed. */
  readonly review: Review;
  /** Empties the text of a post without findings, so that memory does not follow the site's size. */
  readonly forgetsCleanText?: boolean;
}

/** A post with what it takes to read it again once it is edited. */
export type Given = Pick<Draft, 'renderersOf'> & { readonly post: Post };

/** A post between two rounds, which may have to be parsed again. */
type Waiting = Omit<Post, 'prose'> & Partial<Post>;

/** A post during a check. It stays open for as long as a fix elsewhere may bear on it. */
interface Progress {
  checked: Checked;
  open: (Pick<Draft, 'renderersOf'> & { readonly post: Waiting }) | undefined;
  readonly staysParsed: boolean;
  grounds?: Grounds | undefined;
}

/** Characters judged at once: enough to share an inference, few enough that memory does not follow the site's size. */
const BATCH_SIZE = 100_000;
/** Characters of the posts that stay parsed between rounds. Beyond it, parsing again is cheaper than the memory. */
const MOST_PARSED = 4_000_000;
/** Real posts settle in a few rounds. Patterns that feed each other never would. */
const MAX_ROUNDS = 12;
const NEVER_SETTLES = {
  en: 'each fix leads to another, so it was not changed. Look for terms that undo each other',
  ko: '수정이 끝없이 되풀이되어 파일을 고치지 않았습니다. 서로 충돌하는 용어 규칙이 있는지 확인하세요',
};

async function scoresBy(model: DecisionModel, states: readonly State[]): Promise<(state: State) => number> {
  const scores = states.length > 0 ? await model.score(states) : [];
  const byState = new Map(states.map((state, index) => [state, scores[index]]));
  return (state) => byState.get(state) ?? 0;
}

/** The pipeline: rules and evidence, the model, the threshold, findings. Posts share an inference and nothing else. */
export async function judge(gate: Gate, posts: readonly Post[], all: boolean = false): Promise<Judgement[]> {
  const examinations = posts.map((post) => examine(gate, post, all));
  const senses = gate.senses ?? gate;
  const asked = examinations.flatMap(({ proposals }) => proposals.filter(({ isSure }) => !isSure));
  const scoreOf = await scoresBy(gate.model, asked);
  const senseOf = await scoresBy(
    senses.model,
    examinations.flatMap(({ senseChecks }) => senseChecks),
  );
  const settings = { point: gate.operatingPoint(), checks: gate.checks, all };
  return examinations.map((examination) => {
    const decisions = decide(examination.proposals, scoreOf, settings);
    const doubts = senseDoubts(examination.senseChecks, senseOf, senses.operatingPoint());
    const findings = findingsOf(examination, decisions, {
      lexicon: gate.lexicon,
      parse: gate.parse,
      all,
      doubts,
    });
    return { examination, decisions, scoreOf, findings };
  });
}

export function isFix(finding: Finding): boolean {
  return finding.action === 'fix';
}

/** The post as it was read. */
export function unfixed<Result extends Checked>(checked: Result): Result {
  const { source, findings } = checked.fixes[0] ?? checked;
  return { ...checked, source, findings: checked.firstFindings ?? findings, fixes: [] };
}

function putAside(progress: Progress, post: Post): void {
  progress.open = { ...progress.open, post: progress.staysParsed ? post : { ...post, prose: undefined } };
}

function takenUp({ open }: Progress, { parse }: Reader): Post {
  const { post, renderersOf } = open as NonNullable<typeof open>;
  return { ...post, prose: post.prose ?? proseOf({ ...post, renderersOf }, parse) };
}

async function judgeBatch(gate: Gate, batch: readonly Progress[], options: CheckOptions): Promise<void> {
  const posts = batch.map((progress) => takenUp(progress, gate));
  (await judge(gate, posts, options.all)).forEach(
    ({ examination: { post, grounds }, findings: all }, index) => {
      const progress = batch[index] as Progress;
      const findings = options.review(post, gate.review(post, all));
      const source = options.forgetsCleanText && findings.length === 0 ? '' : post.source;
      const { fixes, firstFindings = findings } = progress.checked;
      progress.checked = { source, findings, fixes, firstFindings };
      progress.grounds = options.fix ? grounds : undefined;
      if (options.fix) putAside(progress, post);
      else progress.open = undefined;
    },
  );
}

async function judgeAll(
  gate: Gate,
  due: AsyncIterable<Progress> | Iterable<Progress>,
  options: CheckOptions,
): Promise<void> {
  let batch: Progress[] = [];
  let size = 0;
  for await (const progress of due) {
    batch.push(progress);
    if ((size += progress.checked.source.length) < BATCH_SIZE) continue;
    await judgeBatch(gate, batch, options);
    [batch, size] = [[], 0];
  }
  if (batch.length > 0) await judgeBatch(gate, batch, options);
}

function giveUp(progress: Progress, failure: Message): void {
  progress.checked = { ...unfixed(progress.checked), failure };
  progress.open = undefined;
}

/** Applies a post's fixes in memory, and reads it again. */
function edit(progress: Progress, { readPost }: Reader): Counted {
  const { checked, open } = progress;
  const edits = checked.findings.filter(isFix).flatMap((finding) => finding.edits);
  if (!open || edits.length === 0) return [];
  try {
    if (checked.fixes.length >= MAX_ROUNDS) throw new GateError(NEVER_SETTLES);
    const source = applyEdits(checked.source, edits);
    const post = readPost({ path: open.post.path, source, renderersOf: open.renderersOf });
    const fixes = [...checked.fixes, { source: checked.source, findings: checked.findings }];
    progress.checked = { ...checked, source, findings: [], fixes };
    progress.grounds = undefined;
    putAside(progress, post);
    return [{ path: post.path, usage: post.usage }];
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    giveUp(progress, error.text);
    return [];
  }
}

/**
 * Checks posts and, with `fix`, edits them in memory until nothing is left to fix, even once `gate learn` has counted
 * the edits. There is a result for each, in order. `pause` is called between posts, where a shell can take a signal.
 */
export async function checkPosts(
  first: Gate,
  given: Iterable<Given> | AsyncIterable<Given>,
  options: CheckOptions,
  pause: () => Promise<void> | undefined = () => undefined,
): Promise<Checked[]> {
  const all: Progress[] = [];
  async function* opened(): AsyncGenerator<Progress> {
    let size = 0;
    for await (const open of given) {
      const { source } = open.post;
      const staysParsed = (size += source.length) <= MOST_PARSED;
      all.push({ open, staysParsed, checked: { source, findings: [], fixes: [] } });
      yield all.at(-1) as Progress;
      await pause();
    }
  }
  await judgeAll(first, opened(), options);

  for (let gate = first; options.fix;) {
    const edited: Counted[number][] = [];
    for (const progress of all) {
      edited.push(...edit(progress, gate));
      await pause();
    }
    if (edited.length === 0) break;
    // A post is never its own evidence, so a lone one needs no recount.
    const { habit, bearsOn } = recount(gate, all.length > 1 ? edited : []);
    gate = { ...gate, habit };
    async function* due(): AsyncGenerator<Progress> {
      for (const progress of all) {
        const { open, grounds } = progress;
        if (open && (!grounds || bearsOn(open.post, grounds))) yield progress;
        await pause();
      }
    }
    await judgeAll(gate, due(), options);
  }
  return all.map(({ checked }) => checked);
}
