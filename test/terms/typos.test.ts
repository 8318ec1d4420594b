import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysBetween } from '../../src/terms/typos.ts';

const syllable = fc.integer({ min: 0xac00, max: 0xd7a3 }).map((code) => String.fromCharCode(code));
const word = fc.array(syllable, { minLength: 3, maxLength: 7 });

test('a syllable left out is one slip, and one put before or after makes a compound', () => {
  fc.assert(
    fc.property(word, fc.nat(), syllable, (syllables, at, more) => {
      const whole = syllables.join('');
      expect(keysBetween(syllables.toSpliced(at % syllables.length, 1).join(''), whole)).toBe(1);
      expect([keysBetween(more + whole, whole), keysBetween(whole + more, whole)]).toEqual([
        Infinity,
        Infinity,
      ]);
    }),
    { seed: 1 },
  );
});
