import type { State } from '../decide/types.ts';

export type Label = 'revert' | 'keep';

/** The most that a use can become, whatever the model says: its place or meaning may rule out an error or an edit. */
export type Ceiling = 'fix' | 'error' | 'warning';

export interface Use {
  readonly state: State;
  readonly ceiling: Ceiling;
  /** How many uses in the posts this one stands for. */
  readonly count: number;
}

/** One observation, however many sentences it has. */
export interface LabelledWord {
  readonly site: string;
  readonly key: string;
  readonly label: Label;
  readonly uses: readonly Use[];
}
