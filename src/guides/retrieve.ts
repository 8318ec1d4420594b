import { englishKey } from '../base/english-key.ts';
import type { Parse } from '../prose/types.ts';
import { strongest } from './claims.ts';
import { has } from './clauses.ts';
import { completed } from './neighbours.ts';
import { passagesOf, type Passage } from './passages.ts';
import { phrasesOf } from './phrases.ts';
import { isAboutSpelling, readingOf } from './reading.ts';
import { isRow } from './rows.ts';
import { englishKeys, isOther } from './tokens.ts';
import { MAX_EXCERPTS, type Excerpt, type GuideFile, type GuideQuery, type Guides } from './types.ts';

/** A line this short can be a term, with its rule in the lines under it. */
const MAX_TERM_HEADING = 40;

/** Every word of a passage is filed under its first letters, which a particle or a plural leaves alone. */
function prefixOf(word: string): string {
  return word.slice(0, /^[가-힣]/.test(word) ? 1 : 2);
}

function searchable({ text, context }: Passage): string {
  const parents = context.slice(-2).filter((line) => line.length <= MAX_TERM_HEADING && !isRow(line));
  return [text, ...parents].join('\n').toLowerCase();
}

/** Finds the passages that may hold a spelling, whatever its spaces and hyphens. */
function searchIn(passages: readonly Passage[]): (spelling: string) => number[] {
  const texts = passages.map(searchable);
  const keys = texts.map(englishKey);
  const filed = new Map<string, number[]>();
  for (const [index, text] of texts.entries())
    for (const word of text.match(/[a-z0-9]+|[가-힣]+/g) ?? []) {
      const list = filed.get(prefixOf(word));
      if (!list) filed.set(prefixOf(word), [index]);
      else if (list.at(-1) !== index) list.push(index);
    }
  return (spelling) => {
    const wanted = englishKeys(spelling);
    const first = /[a-z0-9]+|[가-힣]+/.exec(spelling.toLowerCase())?.[0] ?? '';
    return (filed.get(prefixOf(first)) ?? []).filter((index) =>
      wanted.some((key) => keys[index]?.includes(key)),
    );
  };
}

const MAY_BE_GENERAL =
  /용어|외래어|외국어|전문어|기술어|단어|고유|이름|명칭|[품사드스구리]명|상표|음차|음역|term|words|jargon|vocabulary|names|nouns|brands|trademark|transliterat/i;

/** Whether a passage speaks of terms or names at large, and not of some that it lists. */
function isGeneral({ text }: Passage, next: Passage | undefined): boolean {
  if (isRow(text) || !MAY_BE_GENERAL.test(text)) return false;
  const tokens = phrasesOf(text);
  const isExcepting = has(tokens, 'exception', 'exceptBack', 'exceptOn');
  const isSentence = /[.!다요것]\*?$/.test(text);
  const introduces = next?.context.at(-1)?.endsWith(text) && !isSentence;
  if ((has(tokens, 'listed') || introduces) && !isExcepting) return false;
  const at = tokens.findIndex(({ kind }) => kind === 'terms' || kind === 'names');
  if (at < 0)
    return (
      !tokens.some((token) => isOther(token) && token.role !== 'oblique' && token.role !== 'verb') &&
      isSentence &&
      /음차|음역|transliterat/i.test(text)
    );
  // 영어로 쓰는 용어: loader, picker
  const colon = tokens.findIndex(({ kind }, index) => kind === 'colon' && index > at);
  return isExcepting || colon < 0 || !tokens.slice(colon + 1, colon + 2).some(isOther);
}

function ranked(excerpts: readonly Excerpt[], word: GuideQuery): Excerpt[] {
  const distinct = new Map(
    excerpts.toReversed().map((excerpt) => [`${excerpt.text}\n${excerpt.context.at(-1)}`, excerpt]),
  );
  return excerpts
    .filter((excerpt) => distinct.get(`${excerpt.text}\n${excerpt.context.at(-1)}`) === excerpt)
    .map((excerpt) => ({ excerpt, reading: readingOf(excerpt, word) }))
    .filter(({ reading }) => isAboutSpelling(reading))
    .map(({ excerpt, reading }) => ({
      excerpt,
      strength:
        (strongest(reading.claims)?.strength ?? 0) + Number(word.isName && has(reading.tokens, 'names')) * 10,
    }))
    .sort((one, other) => other.strength - one.strength)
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
  const answers = new Map<string, Excerpt[]>();

  const generalRules = (isName: boolean): Excerpt[] =>
    remembered(answers, String(isName), () => {
      const general = passages.filter((passage, index) => isGeneral(passage, passages[index + 1]));
      const anyWord = { hangul: '', english: '', variants: [], isName };
      return ranked(
        general.map((passage) => ({ ...passage, namesWord: false })),
        anyWord,
      );
    });

  const answer = (word: GuideQuery): Excerpt[] => {
    const hits = new Set([word.hangul, word.english, ...word.variants].flatMap(search));
    const found = [...hits]
      .sort((one, other) => one - other)
      .flatMap((index) => {
        const passage = passages[index];
        return passage ? [{ ...completed(passages, index, passage, word), namesWord: true }] : [];
      });
    const named = ranked(found, word);
    // A general rule does not bear on the word that is its exception, nor twice on its example.
    const isCovered = ({ text }: Excerpt): boolean =>
      named.some((excerpt) => [excerpt.text, ...excerpt.context].some((line) => line.includes(text)));
    return [...named, ...generalRules(word.isName).filter((rule) => !isCovered(rule))].slice(0, MAX_EXCERPTS);
  };

  return (word) =>
    remembered(answers, [word.isName, word.hangul, word.english, ...word.variants].join('\n'), () =>
      answer(word),
    );
}
