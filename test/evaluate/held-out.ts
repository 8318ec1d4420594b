import { STRATA } from '../../src/decide/types.ts';
import { KINDS } from '../../src/terms/kinds.ts';

/** `count` judged fixes on published posts. */
export const rowsOf = (count, label, probability = 0.99, more = {}) =>
  Array.from({ length: count }, () => ({
    site: 'blog',
    path: 'a.md',
    column: 1,
    text: '메소드',
    replacement: '메서드',
    scene: 'published',
    stratum: 'spelling',
    kind: KINDS.find((kind) => kind === more.stratum) ?? 'spelling',
    action: 'fix',
    label,
    why: label === 'right' ? '-' : 'sense',
    probability,
    counting: 0.9,
    weight: 1,
    ...more,
  }));

const recall = { places: 10, fixed: 6, found: 9 };

/** A table in which every stratum was developed to fix from 0.8. A row that names no term has one of its own. */
export const heldOutOf = (groups, facts = {}) => ({
  basis: { model: 'embedded-1', lexicon: 'a', features: 'b' },
  developed: Object.fromEntries(STRATA.map((name) => [name, { fix: 0.8, report: 0.6 }])),
  siteForms: 10_000,
  drafts: 3,
  recall: { named: recall, general: recall, habit: recall, stray: recall },
  rightWordsFlagged: 0.5,
  wordsPerPost: 1.5,
  senses: { same: [8, 10], other: [0, 10] },
  rows: groups.flat().map((row, index) => ({ line: index + 1, term: `term ${index}`, ...row })),
  ...facts,
});
