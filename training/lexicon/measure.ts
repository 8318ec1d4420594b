// Takes the path of a sheet. If it does not exist, writes a sample of sentences from the left-out sites to it.
// Once each line has a tab and its labels, scores the candidates against them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createLexicon } from '../../src/terms/lexicon/lexicon.ts';
import { readLexiconData } from '../../src/terms/lexicon/load.ts';
import { shuffled } from '../../src/evaluate/split.ts';
import { corpusSites } from '../corpus.ts';
import { isLeftOut } from './corpus-words.ts';
import { scoreSentence, type Sentence } from './score.ts';
import { sentencesOf } from './sentences.ts';
import { entriesBeforeMeasuring } from './sources.ts';
import { loanwordTable, spellingTable } from './tables.ts';

const SEED = 1;
const SENTENCES_PER_SITE = 140;

function share(name: string, part: number, whole: number): string {
  return `${name}: ${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
}

function report(sheet: string, sentences: readonly Sentence[]): string[] {
  const byText = new Map(sentences.map((sentence) => [sentence.text, sentence]));
  const scores = sheet
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => {
      const [text = '', labels] = line.split('\t');
      const sentence = byText.get(text);
      if (!sentence || labels === undefined) throw new Error(`Unknown or unlabelled sentence: ${text}`);
      return scoreSentence(sentence, labels);
    });
  const uses = scores.flatMap((score) => score.uses);
  const found = uses.filter((use) => use.isFound);
  const distinct = (some: typeof uses): number => new Set(some.map((use) => use.hangul)).size;
  const listed = (some: typeof uses): string => some.map((use) => `${use.hangul}=${use.english}`).join(' ');
  const korean = scores.flatMap((score) => score.korean);
  return [
    `Sentences: ${scores.length}`,
    share('Uses found', found.length, uses.length),
    share('Distinct loanwords found', distinct(found), distinct(uses)),
    share('Right English among the readings', found.filter((use) => use.isRight).length, found.length),
    share('Right English first', found.filter((use) => use.isFirst).length, found.length),
    share(
      'Candidates that are Korean',
      korean.length,
      scores.reduce((sum, score) => sum + score.candidates, 0),
    ),
    `Missed: ${listed(uses.filter((use) => !use.isFound))}`,
    `Wrong English: ${listed(found.filter((use) => !use.isRight))}`,
    `Korean: ${korean.join(' ')}`,
  ];
}

const [path] = process.argv.slice(2);
if (!path) throw new Error('Give the path of the sheet, outside this repository.');

const entries = entriesBeforeMeasuring();
const lexicon = createLexicon({
  ...readLexiconData(),
  loanwords: () => loanwordTable(entries),
  spellings: () => spellingTable(entries),
});
const sites = corpusSites()
  .filter(isLeftOut)
  .map((site) => sentencesOf(site, lexicon));

if (existsSync(path)) console.log(report(readFileSync(path, 'utf8'), sites.flat()).join('\n'));
else {
  const sample = sites.flatMap((sentences) =>
    shuffled([...new Set(sentences.map(({ text }) => text))], String, SEED).slice(0, SENTENCES_PER_SITE),
  );
  writeFileSync(path, `${sample.join('\n')}\n`);
  console.log(`Wrote ${sample.length} sentences to label.`);
}
