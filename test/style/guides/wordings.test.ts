import { expect, it } from 'vitest';
import { guidesOf } from '../../../src/style/guides/adviser.ts';
import { readWordings } from '../../../training/guides/measure-wordings.ts';
import { clearOnly } from '../../../training/guides/outcome.ts';
import { reader } from '../../support/gate.ts';
import { loadWordings, SPLITS } from '../../../training/guides/wordings.ts';

it('shares no wording between splits', () => {
  const templates = SPLITS.flatMap((split) => [
    ...new Set(loadWordings(split).map(({ template }) => template)),
  ]);
  expect(templates.length).toBeGreaterThan(100);
  expect(templates.filter((template, index) => templates.indexOf(template) !== index)).toEqual([]);
});

it.each(['training', 'development'] as const)(
  'has no clear reading of a %s wording that is backwards',
  (split) => {
    const results = readWordings(split, (guide) => clearOnly(guidesOf([guide], reader).advise));
    expect(
      results.filter(({ group, outcome }) => group !== 'no rule' && outcome === 'right').length,
    ).toBeGreaterThan(20);
    expect(
      results.filter(({ outcome }) => outcome === 'backwards').map(({ wording }) => wording.template),
    ).toEqual([]);
  },
  60_000,
);
