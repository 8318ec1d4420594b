import { expect, test } from 'vitest';
import { readShortGuides } from '../../../training/guides/measure-short.ts';
import { reader } from '../../support/gate.ts';

test('short guides get most of their English written, and no edit that they do not ask for', async () => {
  const words = await readShortGuides('development', reader);
  expect(words.filter(({ outcome }) => outcome === 'misfixed')).toEqual([]);
  const english = words.filter(({ group }) => group === 'into English');
  expect(english.filter(({ outcome }) => outcome === 'fixed').length).toBeGreaterThan(0.8 * english.length);
});
