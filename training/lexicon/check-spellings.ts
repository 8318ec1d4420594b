// Counts the grades in lexicon/spellings.tsv and lists its faults, then where it differs from the Institute's examples.
import { niklWords } from './nikl.ts';
import { sourceEntries } from './sources.ts';
import { disagreements, ungraded, unlisted, unsafe } from './spelling-faults.ts';
import { gradedWords } from './spellings.ts';

const [words, entries] = [gradedWords(), sourceEntries()];
const count = (grade: 'accepted' | 'errors' | 'doubtful'): number =>
  words.flatMap((word) => word[grade]).length;
console.log(
  `${words.length} standard, ${count('accepted')} accepted, ${count('errors')} errors, ${count('doubtful')} errors marked ?`,
);

const faults = [
  ...ungraded(words, entries).map((form) => `${form} needs a row, or a line in separate.txt`),
  ...unlisted(words, entries).map((form) => `${form} needs an entry in loanwords/`),
  ...unsafe(words, entries).map((form) => `${form} reads as another word, and needs a ?`),
];
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;

// These are for reading: an example may be of another sense or another language.
console.log('\nStandard here, and spelt otherwise by the Institute:');
for (const line of disagreements(words, entries, niklWords())) console.log(line);
