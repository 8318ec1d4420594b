import { expect } from 'vitest';
import { checkFiles, type Gate, judge } from '../../src/check.ts';
import { embeddedModel } from '../../src/decide/model/embedded.ts';
import { shippedPoint } from '../../src/decide/threshold/calibration.ts';
import type { OperatingPoint } from '../../src/decide/threshold/operating-point.ts';
import { type DecisionModel, type State, STATE_FORMAT } from '../../src/decide/types.ts';
import type { Finding } from '../../src/findings/types.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { loadShippedThreshold } from '../../src/project/calibration-file.ts';
import { DEFAULT_ERROR_BUDGET } from '../../src/project/config/config.ts';
import { parseConfig } from '../../src/project/config/parse.ts';
import { countHabit, readerWith } from '../../src/project/reading.ts';
import { guidesOf } from '../../src/style/guides/adviser.ts';
import { indexHabit } from '../../src/style/habit/habit.ts';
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
  return countHabit(
    Object.entries(posts).map(([path, source]) => ({ post: reader.readPost({ path, source }) })),
  );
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

/** The posts after one `gate check --fix`. */
export async function fixedPosts(gate: Gate, posts: Posts): Promise<Posts> {
  const files = Object.entries(posts).map(([path, source]) => ({
    path,
    shown: path,
    file: `/site/${path}`,
    read: () => ({ source, hasBom: false }),
  }));
  const checked = await checkFiles(gate, files, {
    all: false,
    fix: true,
    review: (_, findings) => findings,
    onFailure: (failure) => expect.unreachable(failure.message),
  });
  return Object.fromEntries(checked.map(({ file, source }) => [file.path, source]));
}

export async function fixed(gate: Gate, source: string, path = 'draft.md') {
  return (await fixedPosts(gate, { [path]: source }))[path]!;
}
