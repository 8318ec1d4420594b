import { expect, it } from 'vitest';
import { loadWordings } from '../../src/evaluate/datasets.ts';
import { contrastPairs, parseWordings, SPLITS } from '../../src/evaluate/wordings.ts';

const words = {
  path: 'words.tsv',
  source: 'split\thangul\tenglish\tkind\ntest\t훅\thook\tterm\ntest\t모듈\tmodule\tterm\n',
};
const datasetOf = (source: string) => parseWordings([words, { path: 'test/a.txt', source }]);

it('writes both sides of a wording, with particles that agree', () => {
  const pairs = [...contrastPairs(datasetOf('@pair\r\n`$X`~는 $W~로,⏎«가¦나» $S~로\r\n'), 'test')];
  expect(pairs.map(({ forEnglish, forHangul }) => [forEnglish.source, forHangul.source])).toEqual([
    ['`훅`은 hook으로,\n가 영어로\n', '`hook`은 훅으로,\n나 한글로\n'],
    ['`모듈`은 module로,\n가 영어로\n', '`module`은 모듈로,\n나 한글로\n'],
  ]);
});

it('refuses a wording of no known kind', () => {
  expect(() => datasetOf('@pair\n$W\n@other')).toThrow('test/a.txt:3: Expected one of @pair');
});

const shipped = loadWordings();

it('shares no wording and no word between splits', () => {
  const templates = shipped.wordings.map(({ template }) => template);
  const heldOut = shipped.wordings.filter(({ split }) => split !== 'training');
  expect(
    heldOut.filter(({ template }) => templates.indexOf(template) !== templates.lastIndexOf(template)),
  ).toEqual([]);
  expect(new Set(shipped.words.map(({ english }) => english)).size).toBe(shipped.words.length);
});

it.each(SPLITS)('has two different, fully written sides for every %s pair', (split) => {
  const pairs = [...contrastPairs(shipped, split)];
  const faulty = pairs.filter(
    ({ forEnglish, forHangul }) =>
      forEnglish.source === forHangul.source ||
      /\$[A-Z]|[«¦»]|[^~]~[는를로가와]/.test(forEnglish.source + forHangul.source),
  );
  expect(pairs.length).toBeGreaterThan(100);
  expect(faulty.map(({ wording }) => wording.place)).toEqual([]);
});
