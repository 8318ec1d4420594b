import { englishKey } from '../../../base/english-key.ts';
import { matchAt } from '../../../base/match.ts';
import { isParticleChain } from './endings.ts';
import type { GuideQuery } from '../types.ts';

/** The word in English, in Hangul, and in another Hangul spelling. */
export type Form = 'E' | 'H' | 'V';

export type Spelling = readonly [form: Form, key: string];

const HANGUL = /[가-힣]*/y;
const LATIN_GOES_ON = /^(?:[a-z0-9_+#]|[-.][a-z0-9])/;
const SAME_WORD = /^(?:[a-z0-9]{2}|[가-힣]{2})/;

/** What a sticky pattern matches at `index`. */
export function textAt(pattern: RegExp, text: string, index: number): string {
  return matchAt(pattern, text, index)?.[0] ?? '';
}

/** Lower case that keeps every offset. */
export const lowered = (text: string): string =>
  (text.includes('İ') ? text.replaceAll('İ', 'I') : text).toLowerCase();

const spellings = new WeakMap<GuideQuery, Spelling[]>();

/** Every way to write the word, plurals included, without case, spaces or hyphens. */
export function spellingsOf(word: GuideQuery): readonly Spelling[] {
  const known = spellings.get(word);
  if (known) return known;
  const key = englishKey(word.english);
  const plurals = key.length < 3 ? [] : [`${key}s`, key.replace(/y$/, 'ies').replace(/(?<=[xh]|ss)$/, 'es')];
  const all: Spelling[] = [
    ['H', englishKey(word.hangul)],
    ...word.variants.map((variant): Spelling => ['V', englishKey(variant)]),
    ...[...new Set([key, ...plurals])].map((english): Spelling => ['E', english]),
  ];
  const written = all.filter(([, spelling]) => spelling !== '');
  spellings.set(word, written);
  return written;
}

/** Where `key` ends if it starts at `index`, however the text spaces or hyphenates it. */
function endOfKey(text: string, index: number, key: string): number | undefined {
  let end = index;
  for (let at = 0; at < key.length; at++) {
    if (at > 0 && (text[end] === ' ' || text[end] === '-')) end++;
    if (text[end++] !== key[at]) return undefined;
  }
  return end;
}

/** The form that starts at `index` of a `lowered` text and ends with its word, particles aside. */
export function formAt(
  text: string,
  index: number,
  word: readonly Spelling[],
): { kind: Form; end: number } | undefined {
  for (const [kind, key] of word) {
    const end = endOfKey(text, index, key);
    if (end === undefined) continue;
    const tail = textAt(HANGUL, text, end);
    const isWhole =
      kind === 'E'
        ? !LATIN_GOES_ON.test(text.slice(end, end + 2))
        : isParticleChain(tail) || /^(?:대신|말고|보다|금지|하다$)/.test(tail);
    if (isWhole) return { kind, end };
  }
  return undefined;
}

/** The forms of the word that a text has as whole words, each once: `EH`, `H`, or none. */
export function formsIn(source: string, word: GuideQuery): string {
  const text = lowered(source);
  let found = '';
  for (const spelling of spellingsOf(word)) {
    const form = spelling[0];
    const first = spelling[1].charAt(0);
    for (let at = text.indexOf(first); at >= 0 && !found.includes(form); at = text.indexOf(first, at + 1))
      if (formAt(text, at, [spelling]) && (at === 0 || !SAME_WORD.test(text.slice(at - 1, at + 1))))
        found += form;
  }
  return found;
}
