import type { Examination } from '../decide/state/examine.ts';
import { type FindingOptions, findingsOf } from './findings.ts';
import type { Finding } from './types.ts';

/** The findings if the model were sure of every open case. They show what a word's place and meaning alone allow. */
export function forcedFindings(examination: Examination, tools: Omit<FindingOptions, 'all'>): Finding[] {
  const sure = examination.open.map(() => ({ probability: 1, isKept: false }));
  return findingsOf(examination, sure, { lexicon: tools.lexicon, parse: tools.parse, all: false });
}
