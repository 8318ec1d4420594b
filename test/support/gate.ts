import { expect } from 'vitest';
import { type Gate, judge } from '../../src/check.ts';
import { shippedPoint } from '../../src/decide/threshold/calibration.ts';
import type { OperatingPoint } from '../../src/decide/threshold/operating-point.ts';
import { type DecisionModel, type State, STATE_FORMAT } from '../../src/decide/types.ts';
import type { Finding } from '../../src/findings/types.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { loadShippedThreshold } from '../../src/project/calibration-file.ts';
import { checkFiles } from '../../src/project/check-files.ts';
import { DEFAULT_ERROR_BUDGET } from '../../src/project/config/config.ts';
import { parseConfig } from '../../src/project/config/parse.ts';
import { HABIT_FILE } from '../../src/project/habit-file.ts';
import { openGate } from '../../src/project/open-gate.ts';
import { readerWith } from '../../src/project/reading.ts';
import { findSite } from '../../src/project/site.ts';
import { embeddedModel } from '../../src/runtime/embedded.ts';
import { guidesOf } from '../../src/style/guides/adviser.ts';
import { countsFor } from '../../src/style/habit/counts.ts';
import { countHabit, indexHabit } from '../../src/style/habit/habit.ts';
import { compileRules } from '../../src/style/rules/compile.ts';

export { KINDS } from '../../src/terms/kinds.ts';

export type Posts = Record<string, string>;
type Decider = Pick<Gate, 'model' | 'operatingPoint'>;

export const reader = readerWith(parseFast);
export const POINT: OperatingPoint = { temperature: 1, fix: 0.9, report: 0.6 };

/** Left as it is, it agrees with every proposal, so that what is found shows the evidence alone. */
export function fakeModel(scoreOf: (state: State) => number = () => 0.99, point = POINT): Decider {
  const model: DecisionModel = {
    name: 'fake',
    identity: () => ({ model: 'fake', question: 'form', stateFormat: STATE_FORMAT }),
    score: async (states) => states.map(scoreOf),
  };
  return { model, operatingPoint: () => point };
}

export const SHIPPED: Decider = {
  model: embeddedModel({}),
  operatingPoint: () => shippedPoint(loadShippedThreshold(), DEFAULT_ERROR_BUDGET),
};

export function habitOfPosts(posts: Posts) {
  return countHabit(Object.entries(posts).map(([path, source]) => reader.readPost({ path, source })));
}

type Setup = Partial<Decider> & { config?: string; guide?: string };

/** The gate of a site that has these posts, with no file behind it. */
export function gateOf(posts: Posts, { config = '', guide, ...decider }: Setup = {}): Gate {
  const parsed = parseConfig(config, '.gate.yml');
  return {
    ...reader,
    ...fakeModel(),
    ...decider,
    rules: compileRules([parsed], reader.lexicon),
    guides: guide ? guidesOf([{ path: 'guide.md', source: guide }], reader) : undefined,
    checks: parsed.checks,
    habit: indexHabit(habitOfPosts(posts)),
    review: (_, findings) => findings,
  };
}

/** The gate of a site on disk, with the model that agrees with everything. */
export async function gateAt(root: string, notices: string[] = []): Promise<Gate> {
  const notify = ({ en }: { en: string }) => void notices.push(en);
  const gate = await openGate(await findSite(root), { reader, env: {}, allowedOrigins: [], notify });
  return { ...gate, ...fakeModel() };
}

/** The habit as `gate learn` would store it. */
export const storedHabit = (gate: Gate) => JSON.parse(JSON.stringify(gate.habit.habit));

/** The same gate once its habit has been stored and read back. */
export function learned(gate: Gate): Gate {
  const stored = storedHabit(gate);
  expect(HABIT_FILE.isValid(stored)).toBe(true);
  return { ...gate, habit: indexHabit(stored, () => false) };
}

/** How often a new post sees each exact form of a key, in prose or in code. */
export function formsOf(gate: Gate, key: string, mark?: 'code') {
  return countsFor(gate.habit).of(key, mark && [mark]);
}

export async function judged(gate: Gate, source: string, { path = 'draft.md', all = false } = {}) {
  const [judgement] = await judge(gate, [gate.readPost({ path, source })], all);
  return judgement!;
}

/** A finding as `line:column action kind text → replacement hold`. */
export function lineOf({ line, column, action, kind, text, replacement, hold }: Finding) {
  return `${line}:${column} ${action} ${kind} ${text} → ${replacement}${hold ? ` ${hold}` : ''}`;
}

export async function found(...args: Parameters<typeof judged>) {
  return (await judged(...args)).findings.map(lineOf);
}

/** Those that the baseline does not accept. */
export async function unaccepted(gate: Gate, source: string, path: string) {
  const { findings } = await judged(gate, source, { path });
  return gate.review(gate.readPost({ path, source }), findings).map(lineOf);
}

/** All that the model is told about a post, as plain data. */
export async function statesOf(gate: Gate, source: string, path = 'draft.md'): Promise<State[]> {
  const states: State[] = [];
  const listening = fakeModel(({ evidence, place }) => {
    states.push(JSON.parse(JSON.stringify({ evidence, place })));
    return 0;
  });
  await judged({ ...gate, ...listening }, source, { path });
  return states;
}

/** Each post after one `gate check`: its text, the findings that are left, and how many rounds of fixes it had. */
export async function checkedPosts(gate: Gate, posts: Posts, { fix = false } = {}) {
  const files = Object.entries(posts).map(([path, source]) => ({
    path,
    shown: path,
    file: `/site/${path}`,
    read: () => ({ source, hasBom: false }),
  }));
  const checked = await checkFiles(gate, files, {
    all: false,
    fix,
    review: (_, findings) => findings,
    onFailure: (failure) => expect.unreachable(failure.message),
  });
  return checked.map(({ file, source, findings, fixes }) => ({
    path: file.path,
    source,
    findings,
    rounds: fixes.length,
  }));
}

/** The posts after one `gate check --fix`. */
export async function fixedPosts(gate: Gate, posts: Posts): Promise<Posts> {
  const checked = await checkedPosts(gate, posts, { fix: true });
  return Object.fromEntries(checked.map(({ path, source }) => [path, source]));
}

export async function fixed(gate: Gate, source: string, path = 'draft.md') {
  return (await fixedPosts(gate, { [path]: source }))[path]!;
}
