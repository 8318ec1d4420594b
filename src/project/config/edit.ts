import { firstOfEach, groupBy } from '../../base/grouped.ts';
import { memoize } from '../../base/memo.ts';
import { at, GateError } from '../../base/message.ts';
import { buildTable, tidy } from '../../style/rules/table.ts';
import type { TermRule } from '../../style/rules/types.ts';
import { type Config, CONFIG_FILE } from './config.ts';
import { parseConfig } from './parse.ts';
import { withItems, withoutItem } from './splice.ts';

/** The text of `.gate.yml` with one more rule. Throws a `GateError` rather than return a file that would not load. */
export type ConfigEdit = (source: string) => string;

const keyOf = (word: string): string => tidy(word).toLowerCase();
export const sameAs = (word: string) => (other: string) => keyOf(other) === keyOf(word);
/** An edit reads its text several times, and the next edit starts from the last one's. */
export const configIn = memoize((source: string): Config => parseConfig(source, CONFIG_FILE), 2);

/** A term that is left with nothing to replace goes too. */
function unbanned(source: string, word: string, unlessFor?: string): string {
  const { terms } = configIn(source);
  const index = terms.findIndex(({ use, not }) => tidy(use) !== unlessFor && not.some(sameAs(word)));
  const not = terms[index]?.not;
  if (not === undefined) return source;
  const edited =
    not.length === 1
      ? withoutItem(source, ['terms'], index)
      : withoutItem(source, ['terms', index, 'not'], not.findIndex(sameAs(word)));
  return edited === source ? source : unbanned(edited, word, unlessFor);
}

function unkept(source: string, word: string): string {
  const index = configIn(source).keep.findIndex((kept) => sameAs(word)(kept.word));
  return index < 0 ? source : unkept(withoutItem(source, ['keep'], index), word);
}

/** All that a config says, except about some words. */
function apartFrom(words: readonly string[], { terms, keep, ...rest }: Config): string {
  const keys = new Set(words.map(keyOf));
  const isOther = (other: string): boolean => !keys.has(keyOf(other));
  return JSON.stringify([
    rest,
    keep.map((kept) => kept.word).filter(isOther),
    terms.flatMap(({ use, not, reason, reads }) =>
      not.filter(isOther).map((each) => [use, each, reason, reads]),
    ),
  ]);
}

/** YAML can tie values together (anchors, aliases) in ways that no splice respects, so the result is read back. */
function verified(words: readonly string[], edit: ConfigEdit): ConfigEdit {
  return (source) => {
    const before = configIn(source);
    let result: { edited: string; after: Config } | undefined;
    try {
      const edited = edit(source);
      result = { edited, after: configIn(edited) };
    } catch (error) {
      if (!(error instanceof GateError)) throw error;
    }
    if (result === undefined || apartFrom(words, result.after) !== apartFrom(words, before)) {
      throw new GateError(
        at(CONFIG_FILE, {
          en: `the rule for "${words[0]}" cannot be added without changing others. Please add it yourself`,
          ko: `"${words[0]}" 규칙을 추가하면 다른 규칙까지 바뀝니다. 직접 추가하세요`,
        }),
      );
    }
    buildTable([result.after]);
    return result.edited;
  };
}

/** Lists a word under `keep`, and takes it out of the terms that ban it. */
export function keeping(word: string): ConfigEdit {
  return verified([word], (source) => {
    const isListed = configIn(source).keep.some((kept) => sameAs(word)(kept.word));
    return unbanned(isListed ? source : withItems(source, ['keep'], [tidy(word)]), word);
  });
}

/** Makes `terms` replace a word with `use`, and takes back what the file said of that word before. */
export function replacing(word: string, use: string): ConfigEdit {
  return verified([word], (source) => {
    const freed = unkept(unbanned(source, word, tidy(use)), word);
    const { terms } = configIn(freed);
    if (terms.some(({ not }) => not.some(sameAs(word)))) return freed;
    // A term that only warns would never fix the word.
    const index = terms.findIndex((term) => tidy(term.use) === tidy(use) && term.severity !== 'warning');
    return index < 0
      ? withItems(freed, ['terms'], [{ use: tidy(use), not: [tidy(word)] }])
      : withItems(freed, ['terms', index, 'not'], [tidy(word)]);
  });
}

type NewTerm = Pick<TermRule, 'use' | 'not' | 'reason' | 'reads'>;

/** Appends rules on words that the file says nothing of. */
export function adding(terms: readonly NewTerm[], keep: readonly string[]): ConfigEdit {
  const items = terms.map(({ use, not, reason, reads }) => ({ use, not, reason, reads }));
  return verified([...terms.flatMap(({ not }) => not), ...keep], (source) =>
    withItems(withItems(source, ['terms'], items), ['keep'], keep),
  );
}

/** As `keeping` and then `replacing` each word. Every edit parses the file, so the words that are new to it share one. */
export function settling(terms: readonly NewTerm[], keep: readonly string[]): ConfigEdit {
  return (source) => {
    const known = configIn(source);
    const wordsOf = ({ use, not }: NewTerm): string[] => [...new Set([use, ...not].map(keyOf))];
    const said = [...known.keep.map(({ word }) => word), ...keep].map(keyOf);
    const mentions = groupBy([...said, ...[...known.terms, ...terms].flatMap(wordsOf)], String);
    const isNew = (word: string): boolean => mentions.get(keyOf(word))?.length === 1;
    const newTerms = terms.filter((term) => wordsOf(term).every(isNew));
    const tidied = newTerms.map(({ use, not }) => ({
      use: tidy(use),
      not: firstOfEach(not, keyOf).map(tidy),
    }));
    return [
      adding(tidied, keep.filter(isNew).map(tidy)),
      ...keep.filter((word) => !isNew(word)).map(keeping),
      ...terms.flatMap((term) =>
        newTerms.includes(term) ? [] : term.not.map((word) => replacing(word, term.use)),
      ),
    ].reduce((text, edit) => edit(text), source);
  };
}
