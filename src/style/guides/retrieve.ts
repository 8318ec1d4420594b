import type { Parse } from '../../markdown/types.ts';
import { strongest } from './claims.ts';
import { has } from './clauses.ts';
import { formsIn } from './forms.ts';
import { isGeneral } from './general.ts';
import { completed, EXCEPTION } from './neighbours.ts';
import { passagesOf, type Passage } from './passages.ts';
import { readingOf } from './reading.ts';
import { isAboutSpelling } from './relevance.ts';
import { searchIn } from './search.ts';

import { MAX_EXCERPTS, type Excerpt, type GuideFile, type GuideQuery, type Guides } from './types.ts';

/** A word that a guide uses all the time is looked for in this many passages, the shortest first. */
const MAX_MENTIONS = 200;

/** The excerpts that are about spelling, each once, the plainest first. For a name, rules on names lead. */
function ranked(excerpts: readonly Excerpt[], word: GuideQuery): Excerpt[] {
  const seen = new Set<string>();
  return excerpts
    .flatMap((excerpt) => {
      const key = `${excerpt.text}\n${excerpt.context.at(-1)}`;
      if (seen.has(key)) return [];
      seen.add(key);
      const reading = readingOf(excerpt, word);
      const isOnNames = word.isName && has(reading.tokens, 'names');
      return isAboutSpelling(reading)
        ? [{ excerpt, isOnNames, strength: strongest(reading.claims)?.strength ?? 0 }]
        : [];
    })
    .sort((one, other) => Number(other.isOnNames) - Number(one.isOnNames) || other.strength - one.strength)
    .map(({ excerpt }) => excerpt);
}

function remembered<Value>(cache: Map<string, Value>, key: string, compute: () => Value): Value {
  const value = cache.get(key) ?? compute();
  cache.set(key, value);
  return value;
}

export function indexGuides(files: readonly GuideFile[], parse: Parse): Guides {
  const passages = files.flatMap((file) => passagesOf(file, parse));
  const search = searchIn(passages);
  const answers = new Map<string, readonly Excerpt[]>();

  const generalRules = (isName: boolean): readonly Excerpt[] =>
    remembered(answers, String(isName), () => {
      const general = passages.filter((passage, index) =>
        isGeneral(passage, passages[index - 1], passages[index + 1]),
      );
      return ranked(
        general.map((passage) => ({ ...passage, namesWord: false })),
        { hangul: '', english: '', variants: [], isName },
      );
    });

  const mentionsOf = (word: GuideQuery): Passage[] => {
    const lengthAt = (index: number): number => passages[index]?.text.length ?? 0;
    return search(word)
      .sort((one, other) => lengthAt(one) - lengthAt(other))
      .slice(0, MAX_MENTIONS)
      .sort((one, other) => one - other)
      .flatMap((index) => completed(passages, index, word) ?? []);
  };

  const answer = (word: GuideQuery): Excerpt[] => {
    const mentions = mentionsOf(word);
    const named = ranked(
      mentions.map((passage) => ({ ...passage, namesWord: true })),
      word,
    );
    // A general rule does not bear on a word that it lists, nor on one that may be its exception.
    const excepting = mentions.filter(({ text }) => EXCEPTION.test(text) && formsIn(text, word));
    const lines = [...named, ...excepting].flatMap(({ text, context }) => [text, ...context]);
    const general = generalRules(word.isName).filter(
      ({ text }) => !lines.some((line) => line.includes(text)),
    );
    return [...named, ...general].slice(0, MAX_EXCERPTS);
  };

  return (word) =>
    remembered(answers, [word.isName, word.hangul, word.english, ...word.variants].join('\n'), () =>
      answer(word),
    );
}
