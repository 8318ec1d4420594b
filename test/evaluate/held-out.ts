/** `count` judged places, each drawn for these samples. */
export const rowsOf = (count, label, samples, kind = 'spelling') =>
  Array.from({ length: count }, (_, index) => ({
    site: 'blog',
    path: 'a.md',
    line: index + 1,
    column: 1,
    text: '메소드',
    replacement: '메서드',
    kind,
    term: 'method',
    label,
    why: label === 'right' ? '-' : 'sense',
    probability: label === 'right' ? 0.97 : 0.91,
    counting: 0.9,
    samples,
  }));

export const THRESHOLDS = [0.8, 0.85, 0.9, 0.95, 0.98];
/** Fixed at this threshold and at every lower one. */
export const fixedUpTo = (most) => THRESHOLDS.filter((each) => each <= most).map((each) => `fix@${each}`);

/** A table in which every fix and warning was judged. */
export function heldOutOf(groups, facts = {}) {
  const rows = groups.flat();
  const count = (sample) => rows.filter(({ samples }) => samples.includes(sample)).length;
  const trials = THRESHOLDS.map((threshold) => ({
    threshold,
    fixed: count(`fix@${threshold}`),
    reported: count(`warning@${threshold}`),
    wordsPerPost: 1.5,
  }));
  return {
    basis: { model: 'embedded-1', lexicon: 'a', features: 'b' },
    developed: 0.9,
    report: 0.6,
    siteForms: 10_000,
    trials,
    rows,
    ...facts,
  };
}
