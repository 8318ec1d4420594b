import type { State } from '../state/types.ts';

/** What a threshold belongs to. It is void when any part changes. */
export interface ModelIdentity {
  /** The embedded model's hash, or a server's origin and model name. */
  readonly model: string;
  /** Who answered, where a server says so. Known only after scoring. */
  readonly version?: string;
  readonly question: string;
  readonly stateFormat: number;
}

export type Stance = 'english' | 'hangul' | 'silent';

export interface Score {
  /** P(revert to English). */
  readonly probability: number;
  /** What each of the state's excerpts asks for, from a model that can tell. */
  readonly stances?: readonly Stance[];
}

export interface ModelCost {
  readonly requests: number;
  readonly cached: number;
  /** Summed over requests. */
  readonly milliseconds: number;
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export interface DecisionModel {
  readonly name: string;
  readonly identity: () => ModelIdentity;
  /** One score for each state, in order. Rejects with a `GateError`. */
  readonly score: (states: readonly State[]) => Promise<Score[]>;
  /** What a server has spent so far. */
  readonly cost?: () => ModelCost;
}

/** The `model` key of `.gate.yml`. */
export interface ServerConfig {
  readonly url: string;
  readonly name: string;
  readonly question: 'noul' | 'choice';
}
