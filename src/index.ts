export type { Extraction } from './candidates/remark-candidates.ts';
export type { Candidate, EnglishRun, UnknownWord, Words } from './candidates/types.ts';
export type { Loanword } from './lexicon/types.ts';
export { remarkCandidates } from './plugin/candidates.ts';
export type { Options } from './plugin/options.ts';
export { remarkGate as default } from './plugin/remark-gate.ts';
export type { Prose, ProseBlock } from './prose/types.ts';
