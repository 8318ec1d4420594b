import type { Rules, RuleSet } from '../../../src/style/rules/types.ts';
import { blockOf } from '../../terms/fakes.ts';

export function ruleSet(terms, keep = [], file = '.gate.yml'): RuleSet {
  return {
    terms: terms.map((term, index) => ({ ...term, origin: `${file}:${index + 1}` })),
    keep: keep.map((word) => ({ word, origin: `${file}:keep` })),
  };
}

/** Applies every violation. A particle in doubt shows as `?`. */
export function fixed(rules: Rules, written: string): string {
  const block = blockOf(written);
  let text = block.text;
  for (const match of rules(block).toReversed()) {
    if (match.kind === 'keep') continue;
    const { particle, term, start, end } = match;
    if (typeof particle === 'object')
      text = text.slice(0, particle.start) + particle.text + text.slice(particle.end);
    text = text.slice(0, start) + term.use + (particle === 'unknown' ? '?' : '') + text.slice(end);
  }
  return text;
}
