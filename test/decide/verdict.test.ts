import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOutweighed } from '../../src/decide/outweigh.ts';
import { tempered } from '../../src/decide/threshold/operating-point.ts';
import { STRATA } from '../../src/decide/types.ts';
import { verdictOn } from '../../src/decide/verdict.ts';
import { DEFAULT_CONFIG } from '../../src/project/config/config.ts';
import { KINDS } from '../../src/terms/kinds.ts';
import { adviceFor, evidenceOf } from '../support/evidence.ts';

const POINT = { temperature: 1, fix: 0.95, report: 0.7 };
const [english, hangul] = [adviceFor('loader'), adviceFor('로더')];
const clear = adviceFor('loader', true, true);
const [allEnglish, allHangul] = [adviceFor('loader', false), adviceFor('로더', false)];

function outcome(evidence, probability, point = {}, checks = {}) {
  const { isKept, doubt } = verdictOn(
    evidenceOf(evidence),
    probability,
    { ...POINT, ...point },
    { ...DEFAULT_CONFIG.checks, ...checks },
  );
  return isKept ? 'keep' : (doubt ?? 'fix');
}

test.each([
  ['a sure model and a habit', { wanted: [41, 9] }, 0.95, 'fix'],
  ['an unsure model', { wanted: [41, 9] }, 0.9, 'below-threshold'],
  ['an unlikely word', { wanted: [41, 9] }, 0.69, 'keep'],
  ['an unseen word', {}, 0.99, 'no-habit'],
  ['one stray use', { wanted: [1, 1] }, 0.99, 'no-habit'],
  ['uses in the post itself', { wanted: [0, 0, 3] }, 0.99, 'fix'],
  ['a word written both ways', { wanted: [12, 4], written: [8, 4, 1] }, 0.99, 'no-habit'],
  ['sixty uses in the post against six', { wanted: [6, 3], written: [0, 0, 60] }, 0.99, 'no-habit'],
  ['twenty uses in the post against ten posts', { wanted: [20, 10], written: [0, 0, 20] }, 0.99, 'fix'],
  ['a translation in one post', { kind: 'translation', wanted: [9, 1] }, 0.99, 'no-habit'],
  ['a translation in several', { kind: 'translation', wanted: [9, 3] }, 0.99, 'fix'],
  [
    'a loose translation in several',
    { kind: 'translation', link: 'loose', wanted: [9, 3] },
    0.99,
    'no-habit',
  ],
  ['a slip with no habit', { kind: 'spelling', link: 'typo' }, 0.99, 'fix'],
  ['a slip with two readings', { kind: 'spelling', link: 'typo', isDoubtful: true }, 0.99, 'two-readings'],
  ['a clear guide alone', { advice: [clear] }, 0.99, 'fix'],
  ['a clear guide against a habit', { advice: [clear], written: [41, 9] }, 0.99, 'fix'],
  ['a clear guide, perhaps in another sense', { advice: [clear] }, 0.9, 'below-threshold'],
  ['a clear guide, in another sense', { advice: [clear] }, 0.1, 'keep'],
  ['a general rule alone', { advice: [allEnglish] }, 0.99, 'fix'],
  ['an unclear guide alone', { advice: [english] }, 0.99, 'no-habit'],
  ['an unclear guide that the model doubts', { advice: [english] }, 0.1, 'keep'],
  ['an unclear guide and two uses', { advice: [english], wanted: [2, 2] }, 0.99, 'no-habit'],
  ['a guide and a habit', { advice: [english], wanted: [9, 3] }, 0.99, 'fix'],
  ['a guide for Hangul', { advice: [hangul], wanted: [2, 2] }, 0.99, 'keep'],
  ['a guide for Hangul against a habit', { advice: [hangul], wanted: [41, 9] }, 0.99, 'keep'],
  ['an unclear guide against a habit', { advice: [english], written: [41, 9] }, 0.99, 'guide-against-habit'],
  ['a general rule and a habit, in another sense', { advice: [allEnglish], wanted: [41, 9] }, 0.1, 'keep'],
  ['two rules that disagree', { advice: [english, hangul] }, 0.99, 'keep'],
  ['a named word against a general rule', { advice: [english, allHangul] }, 0.9, 'no-habit'],
])('%s', (_, evidence, probability, expected) => expect(outcome(evidence, probability)).toBe(expected));

test.each([
  ['no certified threshold', { fix: null }, {}, 'uncertified'],
  ['its kind uncertified', { reportedKinds: ['to-english'] }, {}, 'reported-kind'],
  ['another kind uncertified', { reportedKinds: ['case'] }, {}, 'fix'],
  ['its kind set to warn', {}, { 'to-english': 'warn' }, 'reported-kind'],
  ['another kind set to warn', {}, { case: 'warn' }, 'fix'],
])('a sure model with %s', (_, point, checks, expected) => {
  expect(outcome({ wanted: [41, 9] }, 1, point, checks)).toBe(expected);
});

test.each([
  [{}, 'fix'],
  [{ spelling: 'warn' }, 'reported-kind'],
])('a plain error needs no score and no certificate, with checks %j', (checks, expected) => {
  expect(outcome({ kind: 'spelling', link: 'error' }, undefined, { fix: null }, checks)).toBe(expected);
});

test.each([
  [{ fix: 0.98, report: 0.7 }, 0.97, 'below-threshold'],
  [{ fix: 0.8, report: 0.7 }, 0.9, 'below-threshold'],
  [{ fix: null, report: 0.7 }, 1, 'reported-kind'],
  [{ fix: 0.95, report: 0.9 }, 0.8, 'keep'],
])(
  'a stratum with %j may raise the bar for itself alone, and never lowers that of a fix',
  (own, score, expected) => {
    const strata = { ...Object.fromEntries(STRATA.map((name) => [name, POINT])), named: own };
    const habit = { wanted: [41, 9] };
    expect(outcome({ ...habit, advice: [clear] }, score, { strata })).toBe(expected);
    expect(outcome(habit, score, { strata })).toBe(outcome(habit, score));
  },
);

test('a temperature divides the logit', () => {
  expect([0, 0.5, 0.9, 1].map((probability) => tempered(probability, 2))).toEqual([0, 0.5, 0.75, 1]);
});

test('no two forms each outweigh the other, in one post or in two', () => {
  const uses = fc.oneof(fc.constant(0), fc.nat(6), fc.nat(80));
  const site = fc.array(fc.tuple(uses, uses), { minLength: 1, maxLength: 8 });
  const reverse = { 'to-english': 'to-hangul', 'to-hangul': 'to-english' };
  const outweighs = (posts: number[][], wanted: number, self: number, kind) => {
    const tally = (form: number) => {
      const others = posts.filter((_, post) => post !== self).map((post) => post[form]!);
      return [others.reduce((a, b) => a + b, 0), others.filter(Boolean).length, posts[self]![form]];
    };
    const evidence = evidenceOf({
      kind: wanted ? kind : (reverse[kind] ?? kind),
      written: tally(1 - wanted),
      wanted: tally(wanted),
    });
    return evidence.written.inPost > 0 && isOutweighed(evidence);
  };
  let decided = 0;
  fc.assert(
    fc.property(site, fc.constantFrom(...KINDS), (posts, kind) => {
      const winners = [0, 1].filter((form) => posts.some((_, self) => outweighs(posts, form, self, kind)));
      decided += winners.length;
      return winners.length < 2;
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(decided).toBeGreaterThan(1000);
});
