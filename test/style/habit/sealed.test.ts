import fc from 'fast-check';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { habitOf, sourceOf } from '../../../src/style/habit/habit.ts';
import { vocabularyOf } from '../../../src/style/habit/lean.ts';
import { openSealed, sealed } from '../../../src/style/habit/sealed.ts';
import { byKind, KINDS } from '../../../src/style/habit/usage.ts';
import { loadLexicon } from '../../../src/terms/lexicon/load.ts';
import { habitPosts, makeSite } from '../../support/site.ts';

const vocabulary = vocabularyOf(loadLexicon());
const fileOf = (habit) => Buffer.from(`${JSON.stringify({ version: 1, ...sealed(habit) }, undefined, 2)}\n`);
const textOf = (letters: string) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 9 });

test('a sealed file answers as the habit in it does, at any size', () => {
  const term = textOf('abt 로더');
  const path = textOf('a/글"\\[]{}🎉，\n').map((name) => `${name}.md`);
  const post = fc.tuple(path, fc.array(term, { maxLength: 120, size: 'max' }));
  const posts = fc.uniqueArray(post, { selector: ([name]) => name, maxLength: 30, size: 'max' });
  const property = fc.property(posts, fc.array(term), (counted, asked) => {
    const usageOf = (terms: string[]) => byKind(() => new Map(terms.map((each) => [each, each.length])));
    const habit = habitOf(
      vocabulary,
      counted.map(([name, terms]) => [name, usageOf(terms)]),
    );
    const answers = (source) => ({
      leans: source.leans,
      lines: [...KINDS, 'sounds'].map((table) =>
        ['', 't', ...asked].map((prefix) => source.linesOf(table, prefix).join()),
      ),
      usages: ['new.md', ...counted.map(([name]) => name)].map(source.usageOf),
      posts: ['', '글"', '로더:2'].map((text) =>
        source.postsWith(text).filter((entry) => entry.some((part) => part.includes(text))),
      ),
    });
    expect(answers(openSealed(fileOf(habit), 1))).toEqual(answers(sourceOf(habit)));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('any changed byte, or another version, breaks the seal', () => {
  const file = fileOf(habitOf(vocabulary, [['a.md', byKind(() => new Map([['loader', 2]]))]]));
  expect(openSealed(file, 1)?.linesOf('english', 'l')).toEqual(['loader:2:1']);
  expect(openSealed(file, 2)).toBeUndefined();
  expect([...file].filter((byte, at) => openSealed(Buffer.from(file).fill(byte ^ 1, at, at + 1), 1))).toEqual(
    [],
  );
});

test('a habit that was reformatted gives the same findings, and a damaged one is refused', async () => {
  const site = makeSite(habitPosts(['loader', 'prefill']));
  site.gate(['learn']);
  site.write({ 'posts/new.md': '여기서 로더를 쓴다.\n' });
  const learned = site.read('.gate/habit.json');
  const findings = site.findings();
  expect(findings).toMatchObject([{ text: '로더', replacement: 'loader' }]);
  for (const saved of [
    learned.replaceAll('\n', '\r\n'),
    await format(learned, { parser: 'json', useTabs: true }),
  ]) {
    site.write({ '.gate/habit.json': saved });
    expect(site.findings()).toEqual(findings);
  }
  site.write({ '.gate/habit.json': learned.replace('"loader:16:8"', '"loader:16"') });
  expect(site.gate(['check'])).toMatchObject({ status: 2, stderr: expect.stringContaining('damaged') });
});
