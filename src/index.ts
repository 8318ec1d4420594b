export type { Candidate, Extraction, Occurrence, Prose, ProseBlock, Words } from './remark/candidates.ts';
export type { Loanword } from './terms/lexicon/types.ts';
export { remarkCandidates } from './remark/candidates.ts';
export type { Options } from './remark/options.ts';
export { plugins, remarkGate as default } from './remark/remark-gate.ts';
