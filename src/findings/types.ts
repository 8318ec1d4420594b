import type { Message } from '../base/message.ts';
import type { Span } from '../base/span.ts';
import type { Kind } from '../terms/kinds.ts';
import type { Edit } from './edits/apply.ts';
import type { Lock } from '../markdown/types.ts';
import type { EvidenceDoubt } from '../decide/verdict.ts';

/** Why the word's place is not safe for an edit. */
export type WordDoubt =
  | 'quoted'
  | 'label'
  | 'cited'
  | 'deliberate'
  | 'name'
  | 'literal'
  | 'contents'
  | 'grammar'
  | 'half-phrase'
  | 'same-sentence';

/** Why a finding is reported and not fixed. */
export type Hold =
  EvidenceDoubt | WordDoubt | Lock | 'severity' | 'other-sense' | 'particle' | 'structure' | 'unstaged-edit';

/** The span covers the stem, and indexes the post's source. */
export interface Finding extends Span {
  readonly line: number;
  readonly column: number;
  readonly text: string;
  readonly replacement: string;
  readonly kind: Kind;
  /** The term's English name, whichever forms are involved. */
  readonly term: string;
  readonly source: 'rule' | 'model';
  readonly action: 'fix' | 'report' | 'keep';
  readonly severity: 'error' | 'warning' | 'none';
  /** That `replacement` should be written here. Null where a rule decided. */
  readonly probability: number | null;
  readonly reason: Message;
  readonly hold?: Hold;
  readonly sentence: string;
  /** The word's edit and perhaps its particle's. A report has them too where a person may safely choose to apply them. */
  readonly edits: readonly Edit[];
}
