import { englishKey } from '../../base/english-key.ts';
import { memoize } from '../../base/memo.ts';
import { jamoOf, pronunciationOf, type SpellingModel } from './spelling-model.ts';
import { groupBySound, soundsOf } from './skeleton.ts';
import type { SoundMatch, WordsBySound } from './types.ts';

const SYLLABLES = /^[가-힣]{2,20}$/;
/** The highest cost that is still a sure match, by syllables. A long word rarely fits by chance. */
const LIMITS = [0, 0, 1.5, 4, 6.5, 8, 9];
/** A second word that fits almost as well leaves the match in doubt. */
const MARGIN = 1.5;
/** A silent letter can swallow one of these: 볼륨에 is a fair spelling of `volume`, though 볼륨 is a better one. */
const ENDS_IN_PARTICLE = /[이에가은을의와로도나라]$/;
/** An English inflection is always heard, though the same letters are silent in many names. */
const INFLECTIONS = [
  [/(?:[csxz]|[cs]h)es$/, /[시지치세][스즈]$/],
  [/s$/, /[스즈츠]$/],
  [/[td]ed$/, /[티테디데]드$/],
  [/ed$/, /[드트]$/],
] as const;

/** The English words that `hangul` could spell at no more than `limit`, closest first. */
export type SoundSearch = (hangul: string, limit: number) => SoundMatch[];

function bySound(words: Iterable<string>): WordsBySound {
  const groups = groupBySound(words);
  return (sound) => groups.get(sound) ?? [];
}

export function soundSearch(model: SpellingModel, words: Iterable<string> | WordsBySound): SoundSearch {
  const filedUnder = memoize(typeof words === 'function' ? words : bySound(words));
  const pronounced = memoize((english: string) => pronunciationOf(model, english));

  return (hangul, limit) => {
    const near = soundsOf(hangul).flatMap(filedUnder);
    if (near.length === 0) return [];
    const jamo = jamoOf(hangul);
    const matches: SoundMatch[] = [];
    for (const english of near) {
      if (english.length > jamo.length + 5 || jamo.length > english.length * 2 + 1) continue;
      const cost = pronounced(english)(jamo, limit);
      if (cost <= limit && INFLECTIONS.every(([end, heard]) => !end.test(english) || heard.test(hangul)))
        matches.push({ english, score: 0 - cost });
    }
    // Of two casings, the lower comes first.
    return matches.sort((a, b) => b.score - a.score || (a.english < b.english ? 1 : -1));
  };
}

export function soundMatcher(
  model: SpellingModel,
  words: Iterable<string> | WordsBySound,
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
