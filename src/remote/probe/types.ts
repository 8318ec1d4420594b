import type { Message } from '../../base/message.ts';
import type { Sentence } from '../../evaluate/sentences.ts';
import type { ServerConfig } from '../../decide/types.ts';
import type { Ask } from '../types.ts';

/** `inconclusive`: the model gave the probe nothing to work on, so a pass would mean nothing. */
export type Verdict = 'pass' | 'fail' | 'inconclusive';

export interface Outcome {
  readonly verdict: Verdict;
  readonly figures: Readonly<Record<string, number>>;
  /** The figures in words. */
  readonly measured: Message;
  /** What follows for someone who would put this model behind the gate. */
  readonly meaning: Message;
}

export interface ProbeInput {
  readonly ask: Ask;
  readonly examples: readonly Sentence[];
  /** The kind that the gate is configured to ask. */
  readonly question: ServerConfig['question'];
}

export interface Probe {
  readonly id: string;
  readonly title: Message;
  readonly run: (input: ProbeInput) => Promise<Outcome>;
}

export interface ProbeResult extends Outcome, Pick<Probe, 'id' | 'title'> {}

export interface ProbeReport {
  readonly server: string;
  readonly model: string;
  /** Who answered. */
  readonly version: string;
  readonly requests: number;
  readonly results: readonly ProbeResult[];
}
