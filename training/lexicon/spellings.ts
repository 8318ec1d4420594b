import { readList } from './sources.ts';

/** One word of lexicon/spellings.tsv, without the marks. */
export interface GradedWord {
  readonly standard: string;
  readonly accepted: readonly string[];
  /** What an error is mended to: the starred accepted form, or else the standard one. */
  readonly usual: string;
  readonly errors: readonly string[];
  /** Errors that are also another word, a name, or a word and a particle. */
  readonly doubtful: readonly string[];
}

const unmarked = (form: string): string => form.replace(/[*?]$/, '');

function parseWord(line: string): GradedWord {
  const [[standard = ''] = [], accepted = [], errors = []] = line
    .split('\t')
    .map((cell) => cell.split('|').filter(Boolean));
  return {
    standard,
    accepted: accepted.map(unmarked),
    usual: unmarked(accepted.find((form) => form.endsWith('*')) ?? standard),
    errors: errors.filter((form) => !form.endsWith('?')),
    doubtful: errors.filter((form) => form.endsWith('?')).map(unmarked),
  };
}

export function gradedWords(): GradedWord[] {
  return readList('spellings.tsv').map(parseWord);
}

export function formsOf({ standard, accepted, errors, doubtful }: GradedWord): string[] {
  return [standard, ...accepted, ...errors, ...doubtful];
}

/** The usual one first. */
export function rightFormsOf({ usual, standard, accepted }: GradedWord): string[] {
  return [...new Set([usual, standard, ...accepted])];
}
