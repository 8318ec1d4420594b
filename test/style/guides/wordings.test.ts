import { expect, it } from 'vitest';
import { loadWordings, SPLITS } from '../../../training/guides/wordings.ts';

it('shares no wording between splits', () => {
  const templates = SPLITS.flatMap((split) => [
    ...new Set(loadWordings(split).map(({ template }) => template)),
  ]);
  expect(templates.length).toBeGreaterThan(100);
  expect(templates.filter((template, index) => templates.indexOf(template) !== index)).toEqual([]);
});
