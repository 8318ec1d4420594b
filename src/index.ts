export type { Candidate, Extraction, Words } from './remark/candidates.ts';
export type { Occurrence } from './terms/types.ts';
export type { Loanword } from './terms/lexicon/types.ts';
export { remarkCandidates } from './remark/candidates.ts';
export type { Options } from './remark/options.ts';
export { plugins, remarkGate as default } from './remark/remark-gate.ts';
export type { Prose, ProseBlock } from './markdown/types.ts';
