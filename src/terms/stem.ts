import { tailKind } from './hangul/tail.ts';
import type { Lexicon, Loanword } from './lexicon/types.ts';
import type { Script } from './types.ts';
import { LONGEST_TOKEN, type Reading, stemsOf } from './word.ts';

/** The noun at the start of a token, before its particles. */
export interface Stem {
  readonly text: string;
  readonly tail: string;
  readonly script: Script;
  readonly loanword: Loanword | undefined;
  /** The loanword in a compound that is partly Korean: 데이터구조, 재렌더링. */
  readonly part: { readonly offset: number; readonly loanword: Loanword } | undefined;
}

/** The one noun of one syllable that often ends a compound, and is written both apart and solid: 반환값. */
const VALUE = '값';
/** After only two syllables these are likelier the end of the word than its particle: 메크로, 플래인. */
const WORD_END = /^[인로일임나라다고지]/;

function stem(token: string, text: string, script: Script, loanword?: Loanword, part?: Stem['part']): Stem {
  return { text, tail: token.slice(text.length), script, loanword, part };
}

/** Two nouns written solid: 환경변수, 에러메시지. */
function compoundIn(token: string, text: string, lexicon: Lexicon): Stem | undefined {
  for (let cut = text.length - 1; cut > 1; cut--) {
    const [head, end] = [text.slice(0, cut), text.slice(cut)];
    if (end.length === 1 && end !== VALUE) continue;
    const first = lexicon.lookup(head);
    if (!first && !lexicon.noun(head)) continue;
    const last = lexicon.lookup(end);
    if (!last && !lexicon.noun(end)) continue;
    const loanword = first ?? last;
    const part = loanword && !loanword.isHomograph ? { offset: first ? 0 : cut, loanword } : undefined;
    return stem(token, text, 'korean', undefined, part);
  }
  return undefined;
}

/** Undefined for a verb, an adverb or a rare word. */
export function stemOf(token: string, reading: Reading, lexicon: Lexicon): Stem | undefined {
  if (token.length > LONGEST_TOKEN) return undefined;
  if (reading.kind === 'known') {
    const { loanword, offset, tail } = reading;
    if (loanword.hangul + tail === token && !tail.startsWith(VALUE))
      return stem(token, loanword.hangul, 'loanword', loanword);
    const whole = stemsOf(token).findLast((text) => text.length > loanword.hangul.length) ?? token;
    return stem(token, offset > 0 ? token.slice(0, token.length - tail.length) : whole, 'korean', undefined, {
      offset,
      loanword,
    });
  }
  const stems = stemsOf(token);
  const noun = stems.find((text) => lexicon.noun(text));
  if (noun !== undefined) return stem(token, token[noun.length] === VALUE ? noun + VALUE : noun, 'korean');
  for (const [index, text] of stems.entries()) {
    const compound = compoundIn(token, text, lexicon);
    if (!compound) continue;
    // 싱크대가 is 싱크대 and its particle, not 싱크 and 대가.
    const isOneWord = stems
      .slice(index + 1)
      .some((shorter) => shorter.length > 2 && lexicon.isKorean(shorter));
    if (!(compound.part && isOneWord)) return compound;
  }
  if (reading.kind === 'korean') return undefined;
  const cut = reading.stems.findLast((text) => {
    const tail = token.slice(text.length);
    return tailKind(tail) === 'suffix' ? tail.startsWith('들') : text.length > 2 || !WORD_END.test(tail);
  });
  return stem(token, cut ?? reading.stems[0] ?? token, 'loanword');
}
