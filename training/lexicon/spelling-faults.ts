import { englishKey } from '../../src/base/english-key.ts';
import type { Loanword } from '../../src/terms/lexicon/types.ts';
import { stemsOf } from '../../src/terms/word.ts';
import type { NiklPair } from './nikl.ts';
import { readList } from './sources.ts';
import { formsOf, type GradedWord } from './spellings.ts';

function spellingsByEnglish(pairs: readonly NiklPair[]): Map<string, Set<string>> {
  const spellings = new Map<string, Set<string>>();
  for (const { english, hangul } of pairs) {
    const key = englishKey(english);
    spellings.set(key, (spellings.get(key) ?? new Set<string>()).add(englishKey(hangul)));
  }
  return spellings;
}

/** The loanwords that may be rivals. A phrase is graded as its joined form is. */
function rivals(entries: readonly Loanword[]): NiklPair[] {
  const separate = new Set(readList('separate.txt'));
  return entries
    .map(({ hangul, english }) => ({ english: english[0], hangul: englishKey(hangul) }))
    .filter(({ hangul }) => !separate.has(hangul));
}

/** Spellings that have a rival and no grade, so that they would pass as standard unread. */
export function ungraded(words: readonly GradedWord[], entries: readonly Loanword[]): string[] {
  const graded = new Set(words.flatMap(formsOf));
  return [...spellingsByEnglish(rivals(entries)).values()]
    .flatMap((spellings) => (spellings.size > 1 ? [...spellings] : []))
    .filter((hangul) => !graded.has(hangul));
}

/** Forms in a row of loanwords that may be written, yet have no entry. */
export function unlisted(words: readonly GradedWord[], entries: readonly Loanword[]): string[] {
  const listed = new Set(entries.map(({ hangul }) => hangul));
  return words
    .filter((word) => formsOf(word).some((form) => listed.has(form)))
    .flatMap(({ standard, accepted }) => [standard, ...accepted])
    .filter((form) => !listed.has(form));
}

/** Errors with no `?` that are a homograph, or a rightly spelt loanword and a particle (컨트롤로). */
export function unsafe(words: readonly GradedWord[], entries: readonly Loanword[]): string[] {
  const wrong = new Set(words.flatMap(({ errors, doubtful }) => [...errors, ...doubtful]));
  const homographs = new Set(entries.flatMap(({ hangul, isHomograph }) => (isHomograph ? hangul : [])));
  const right = new Set(
    entries.flatMap(({ hangul }) => (hangul.length > 1 && !wrong.has(hangul) ? hangul : [])),
  );
  return words
    .flatMap(({ errors }) => errors)
    .filter((error) => homographs.has(error) || stemsOf(error).some((stem) => right.has(stem)));
}

/** Standard forms that the Institute spells otherwise, each with the Institute's spellings. */
export function disagreements(
  words: readonly GradedWord[],
  entries: readonly Loanword[],
  examples: readonly NiklPair[],
): string[] {
  const institute = spellingsByEnglish(examples);
  const lesser = new Set(words.flatMap((word) => formsOf(word).slice(1).map(englishKey)));
  const lines = rivals(entries.filter(({ isName }) => !isName)).flatMap(({ english, hangul }) => {
    const spellings = institute.get(englishKey(english));
    if (!spellings || spellings.has(hangul) || lesser.has(hangul)) return [];
    return `${english}: ${hangul}, not ${[...spellings].join(' or ')}`;
  });
  return [...new Set(lines)].sort();
}
