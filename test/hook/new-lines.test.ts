import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newLinesByName, onNewLines } from '../../src/project/git/new-lines.ts';
import type { Finding } from '../../src/findings/types.ts';
import { PICKER_RULE } from '../support/site.ts';
import { BAD, GOOD, makeRepository } from './repository.ts';

const [FIRST, SECOND] = ['날짜를 고르려면 피커를 연다.\n그러면 달력이 뜬다.\n', '끝나면 피커를 닫는다.\n'];
const OLD = `${FIRST}\n${SECOND}`;

/** A post's next text, and the lines of it that the hook may touch. */
const EDITS: Record<string, [string, number[]]> = {
  'a line is added': [`${OLD}\n${BAD}`, [6]],
  'a line is reworded': [OLD.replace('끝나면', '다 되면'), [4]],
  'the line beside it is reworded': [OLD.replace('달력이', '창이'), []],
  'a line is copied above': [`${SECOND}\n${OLD}`, [1]],
  'a line is deleted': [FIRST, []],
  'blank lines are added': [`\n${OLD.replace('\n\n', '\n\n\n')}\n`, []],
  'spaces trail': [OLD.replaceAll('.\n', '.  \n'), []],
  'spaces trail, and a word changes': [OLD.replaceAll('.\n', '. \n').replace('닫는', '접는'), [4]],
  'it is indented': [OLD.replace(/^(?=.)/gm, '  '), []],
  'another word is spaced anew': [OLD.replace('끝나면', '끝 나면'), []],
  'it is wrapped anew': [OLD.replace('면 피커', '면\n피커').replace('.\n그', '. 그'), []],
  'paragraphs swap': [`${SECOND}\n${FIRST}`, []],
  'the last line end goes': [OLD.trimEnd(), []],
  'it gets CRLF and a BOM': [`\uFEFF${OLD.replaceAll('\n', '\r\n')}`, []],
  'it is decomposed': [OLD.normalize('NFD'), []],
  'it is decomposed, and a word changes': [OLD.replace('닫는', '접는').normalize('NFD'), [4]],
};

test.each([['--staged'], ['--since=HEAD']])('%s judges new writing only', (option) => {
  const edits = Object.entries(EDITS);
  const repository = makeRepository(Object.fromEntries(edits.map(([name]) => [`${name}.md`, OLD])));
  repository.stage(Object.fromEntries(edits.map(([name, [text]]) => [`${name}.md`, text])));
  const found = repository.findings([option]);
  const linesIn = (name: string) => found.filter(({ path }) => path === `${name}.md`).map(({ line }) => line);
  expect(edits.map(([name]) => [name, linesIn(name)])).toEqual(
    edits.map(([name, [, lines]]) => [name, lines]),
  );
});

test('the hook leaves old lines as they are, also in a post that is renamed and reformatted', () => {
  const repository = makeRepository({ 'a.md': OLD, 'b.md': '옛 피커 하나.\n\n옛 피커 둘.\n' });
  repository.useBareHook();
  repository.git('mv', 'b.md', 'c.md');
  const reformatted = '옛  피커 하나.\n\n옛  피커 둘.\n';
  repository.stage({ 'a.md': `${BAD}\n${OLD}`, 'c.md': reformatted });
  expect(repository.commit().isMade).toBe(true);
  expect(['a.md', 'c.md'].map(repository.committed)).toEqual([`${GOOD}\n${OLD}`, reformatted]);
});

test('a change of spaces counts where it makes the finding', () => {
  const repository = makeRepository({
    '.gate.yml': `${PICKER_RULE}  - { use: 데이터베이스, not: [데이터 베이스] }\n`,
    'a.md': '피커와 데이터베이스를 연다.\n',
  });
  repository.stage({ 'a.md': '피커와 데이터 베이스를 연다.\n' });
  expect(repository.findings(['--staged'])).toMatchObject([{ text: '데이터 베이스' }]);
});

test("in a merge, the other side's lines of a resolved post are not this commit's", () => {
  const repository = makeRepository({ 'a.md': '처음\n' });
  repository.git('checkout', '-qb', 'side');
  repository.stage({ 'a.md': FIRST });
  repository.commit();
  repository.git('checkout', '-q', 'main');
  repository.stage({ 'a.md': SECOND });
  repository.commit();
  repository.run('git', ['merge', 'side']);
  repository.stage({ 'a.md': `${OLD}\n${BAD}` });
  expect(repository.findings(['--staged'])).toMatchObject([{ line: 6 }]);
});

test('lines are counted in the text on disk, whatever a filter stores or a diff driver shows', () => {
  const repository = makeRepository({
    '.gitattributes': 'x/y/secret.md filter=hide diff=show\nplain.md diff=shift\n',
  });
  const settings = {
    'filter.hide.clean': 'base64',
    'filter.hide.smudge': 'base64 -d',
    'diff.show.textconv': 'cat',
    'diff.shift.textconv': 'sed G',
  };
  for (const setting of Object.entries(settings)) repository.git('config', ...setting);
  repository.stage({ 'x/y/plain.md': OLD, 'x/y/secret.md': OLD });
  repository.commit();
  repository.stage({ 'x/y/plain.md': `${OLD}\n${BAD}`, 'x/y/secret.md': `${OLD}\n${BAD}` });
  expect(repository.findings(['--staged'])).toMatchObject([
    { path: 'x/y/plain.md', line: 6 },
    { path: 'x/y/secret.md', line: 6 },
  ]);
});

test('no whitespace between the words of a paragraph makes them new', () => {
  const word = fc.constantFrom('피커', '글', '+', '@@', '-');
  const gap = fc.constantFrom(' ', '  ', '\t', '\n', ' \r\n', '\n  ');
  fc.assert(
    fc.property(fc.array(fc.tuple(word, gap, gap), { minLength: 1 }), (parts) => {
      const [before, after] = [1, 2].map((side) =>
        parts
          .map((part) => part[0] + part[side])
          .join('')
          .trimEnd(),
      );
      const patch = `--- a.md\n+++ a.md\n@@ -1 +1 @@\n${before!.replace(/^(?=.)/gm, '-')}\n${after!.replace(/^(?=.)/gm, '+')}\n`;
      const lines = newLinesByName(Buffer.from(patch).toString('latin1'), () => true).get('a.md')!()!;
      const findings = [...after!.matchAll(/피커/g)].map(
        ({ index }) => ({ start: index, text: '피커' }) as Finding,
      );
      expect([lines.size, onNewLines(lines, after!, findings)]).toEqual([after!.split('\n').length, []]);
    }),
    { seed: 1 },
  );
});
