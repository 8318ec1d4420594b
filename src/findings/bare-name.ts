import { englishKey } from '../base/english-key.ts';
import { once } from '../base/memo.ts';
import type { Counts } from '../style/habit/counts.ts';
import type { TermRule } from '../style/rules/types.ts';
import { behind } from '../terms/guards/around.ts';
import type { Spot } from '../terms/guards/spot.ts';
import type { Post } from '../terms/post.ts';
import { IN_SENTENCES, type Mark } from '../terms/usage.ts';
import type { WordDoubt } from './types.ts';

// No wording tells `main에 올린다` from `cache에 올린다`, and a rule has no model to weigh it. So it goes by evidence.

const HANGUL = /[가-힣]/;
/** A word, or else the English of a comment or of a translation's original, which shows nothing. */
const WORD_OR_SENTENCE = /\b(?:[A-Za-z]{1,20},? ){4,}[A-Za-z]+|\w+(?:-\w+)*/g;
const FEWEST_IN_CODE = 3;
const isMidSentence = behind('[가-힣\\w\\uFFFC,][ (/]');

/** The words that a post has outside its prose, letter for letter: in code, a path or an address. */
function typedWords({ source, prose }: Post): Set<string> {
  const uses = new Map<string, number>();
  const count = (text: string, step: number): void => {
    for (const [word] of text.matchAll(WORD_OR_SENTENCE))
      if (!word.includes(' ')) uses.set(word, (uses.get(word) ?? 0) + step);
  };
  count(source, 1);
  for (const { text } of prose.blocks) count(text, -1);
  return new Set([...uses].flatMap(([word, more]) => (more > 0 ? word : [])));
}

function isMostlyCode(word: string, counts: Counts): boolean {
  const usesUnder = (marks: readonly Mark[]): number => {
    const count = counts.of(englishKey(word), marks).find(({ text }) => text === word);
    return count ? count.uses + count.inPost : 0;
  };
  const inCode = usesUnder(['code']);
  return inCode >= FEWEST_IN_CODE && inCode > usesUnder(IN_SENTENCES);
}

/** Whether English that a rule would put into Korean may be an identifier, a value or a title. */
export function bareNamesIn(
  post: Post,
  counts: Counts,
): (spot: Spot, rule: TermRule) => WordDoubt | undefined {
  const typed = once(() => typedWords(post));
  return ({ text, start, written, use, marked, lexicon }, rule) => {
    if (HANGUL.test(written) || !HANGUL.test(use)) return undefined;
    const isMarkedAlone = marked?.text === written;
    if (isMarkedAlone && marked.target !== undefined) return 'contents';
    const isCapitalised = /^[A-Z]/.test(written);
    // Docker is a name in any script. In lower case it may be the command.
    if (isCapitalised && lexicon.lookup(use)?.isName) return undefined;
    if (written.includes(' ')) return undefined;
    if (isMarkedAlone || typed().has(written) || isMostlyCode(written, counts)) return 'literal';
    const isListedSo = rule.not.some((word) => word === written || word.startsWith('/'));
    return /^[A-Z][a-z]/.test(written) && !isListedSo && isMidSentence(text, start) ? 'name' : undefined;
  };
}
