import { englishKey } from '../base/english-key.ts';
import { englishSkeletons, hangulSkeleton } from './skeleton.ts';
import { jamoOf, spellingCost, type Choices, type SpellingModel } from './spelling-model.ts';
import type { SoundMatch } from './types.ts';

const PLAIN_ENGLISH = /^(?=.{4,40}$)[a-z]{2,}(?:[ -][a-z]{2,})*$/i;
const SYLLABLES = /^[가-힣]{2,20}$/;
/** The highest cost that is still a sure match, by syllables. A long word rarely fits by chance. */
const LIMITS = [0, 0, 1.5, 4, 6.5, 8, 9];
/** A second word that fits almost as well leaves the match in doubt. */
const MARGIN = 1.5;
/** A silent letter can swallow one of these: 볼륨에 is a fair spelling of `volume`, though 볼륨 is a better one. */
const ENDS_IN_PARTICLE = /[이에가은을의와로도나라]$/;

interface Entry {
  readonly english: string;
  readonly key: string;
  readonly choices: Choices[];
}

/** The English words that `hangul` could spell at no more than `limit`, closest first. */
export type SoundSearch = (hangul: string, limit: number) => SoundMatch[];

export function soundSearch(model: SpellingModel, words: Iterable<string>): SoundSearch {
  const english = [...words];
  let index: Map<string, Entry[]> | undefined;
  return (hangul, limit) => {
    index ??= indexBySkeleton(english);
    const entries = index.get(hangulSkeleton(hangul));
    if (!entries) return [];
    const jamo = jamoOf(hangul);
    const matches: SoundMatch[] = [];
    for (const entry of entries) {
      const { length } = entry.key;
      if (length > jamo.length + 4 || jamo.length > length * 2 + 1) continue;
      const cost = spellingCost((at) => choicesAt(model, entry, at), length, jamo, limit);
      if (cost <= limit) matches.push({ english: entry.english, score: -cost });
    }
    return matches.sort((a, b) => b.score - a.score || (a.english < b.english ? 1 : -1));
  };
}

export function soundMatcher(
  model: SpellingModel,
  words: Iterable<string>,
): (hangul: string) => SoundMatch | undefined {
  const search = soundSearch(model, words);
  return (hangul) => {
    if (!SYLLABLES.test(hangul)) return undefined;
    const limit = LIMITS[Math.min(hangul.length, LIMITS.length - 1)] ?? 0;
    const [best, ...others] = search(hangul, limit + MARGIN);
    if (!best || -best.score > limit) return undefined;
    if (ENDS_IN_PARTICLE.test(hangul) && search(hangul.slice(0, -1), -best.score).length > 0)
      return undefined;
    const rival = others.find(({ english }) => englishKey(english) !== englishKey(best.english));
    return rival && best.score - rival.score < MARGIN ? undefined : best;
  };
}

function indexBySkeleton(words: readonly string[]): Map<string, Entry[]> {
  const index = new Map<string, Entry[]>();
  for (const english of words) {
    if (!PLAIN_ENGLISH.test(english)) continue;
    const entry: Entry = { english, key: englishKey(english), choices: [] };
    for (const skeleton of englishSkeletons(entry.key)) {
      const entries = index.get(skeleton);
      if (entries) entries.push(entry);
      else index.set(skeleton, [entry]);
    }
  }
  return index;
}

/** Each word of a phrase is read on its own: the e of `page cache` is silent. */
function choicesAt(model: SpellingModel, entry: Entry, at: number): Choices {
  const known = entry.choices[at];
  if (known) return known;
  let offset = at;
  for (const part of entry.english.split(/[ -]|(?<=[a-z])(?=[A-Z])/)) {
    if (offset < part.length) return (entry.choices[at] = model(part.toLowerCase(), offset));
    offset -= part.length;
  }
  return [];
}
