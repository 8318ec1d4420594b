import { englishKey } from '../../../base/english-key.ts';
import { tailKind } from '../../../terms/hangul/tail.ts';

export interface Token {
  readonly text: string;
  /** The particles after a word that was matched, or that is English or quoted. */
  readonly tail: string;
  /** The quotation that it stands in, counted from 1. */
  readonly quote: number;
  /** Set on a form of the term: which one, spelt as the query does where it has it. */
  readonly form?: string;
}

const TOKEN = /[A-Za-z\d]+(?:[-_.'’][A-Za-z\d]+)*[+#]*|[가-힣]+|[-=]+>|~~|[^\s\uFE0F]/gu;
const QUOTE = /^[`"'“”‘’*「」]$/;
const GLUED = /^(?:대신|말고|금지)$/;
const MAX_WORDS = 4;

export const isWord = ({ text }: Token): boolean => /^[A-Za-z\d가-힣]/.test(text);
export const isKorean = (text: string): boolean => /[가-힣]/.test(text);
const isTail = (tail: string): boolean =>
  tailKind(tail) !== undefined || GLUED.test(tail) || /^이?라는$/.test(tail);

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let [quotes, depth, wasOpening] = [0, 0, false];
  for (const { 0: word, index } of text.matchAll(TOKEN)) {
    const before = text[index - 1] ?? ' ';
    const last = tokens.at(-1);
    if (QUOTE.test(word)) {
      wasOpening =
        /[\s(|/·,:[]/.test(before) && (depth === 0 || before !== ':')
          ? true
          : wasOpening && QUOTE.test(before);
      if (wasOpening && depth === 0) quotes++;
      depth = Math.max(0, depth + (wasOpening ? 1 : -1));
    } else if (
      last &&
      !last.tail &&
      !wasOpening &&
      /[A-Za-z\d`"'”’*」)]/.test(before) &&
      isKorean(word) &&
      isTail(word)
    ) {
      tokens[tokens.length - 1] = { ...last, tail: word };
    } else {
      tokens.push({ text: word, tail: '', quote: depth > 0 ? quotes : 0 });
      wasOpening = false;
    }
  }
  return tokens;
}

/** The form that starts at a token, however it is spaced, as one token, and how many it takes the place of. */
function formAt(
  tokens: readonly Token[],
  start: number,
  forms: ReadonlyMap<string, readonly string[]>,
): [Token, number] | undefined {
  let found: [Token, number] | undefined;
  let written = '';
  for (const [index, token] of tokens.slice(start, start + MAX_WORDS).entries()) {
    if (!isWord(token)) break;
    written += (index > 0 ? ' ' : '') + token.text;
    const whole = englishKey(written);
    for (const [key, spellings] of forms) {
      if (!whole.startsWith(key) && whole !== key.replace(/y$/, 'ies')) continue;
      const rest = whole.startsWith(key) ? whole.slice(key.length) : '';
      if (rest.length >= token.text.length || !(isKorean(key) ? isTail(rest) : /^(?:e?s)?$/.test(rest)))
        continue;
      const stem = written.slice(0, written.length - rest.length);
      // Another spacing is another form, and so is Github beside GitHub. A plural or a first capital is not.
      const hasInnerCapital = [stem, ...spellings].some((form) => /[a-z][A-Z]/.test(form));
      const form = spellings.includes(stem) || isKorean(key) || hasInnerCapital ? stem : spellings[0];
      found = [
        { text: stem, tail: (isKorean(key) && rest) || token.tail, quote: token.quote, form },
        index + 1,
      ];
    }
    if (token.tail) break;
  }
  return found;
}

/** Returns the function that marks these forms in a text's tokens. */
export function markerOf(forms: readonly string[]): (tokens: readonly Token[]) => Token[] {
  const byKey = new Map<string, string[]>();
  for (const form of forms) byKey.set(englishKey(form), [...(byKey.get(englishKey(form)) ?? []), form]);
  const initials = new Set([...byKey.keys()].map((key) => key[0]));
  return (tokens) => {
    const marked: Token[] = [];
    for (let index = 0; index < tokens.length;) {
      const token = tokens[index] as Token;
      const [next, count] = (initials.has(token.text[0]?.toLowerCase()) && formAt(tokens, index, byKey)) || [
        token,
        1,
      ];
      marked.push(next);
      index += count;
    }
    return marked;
  };
}

const isComma = (token: Token | undefined): boolean => /^[,·/、]$/.test(token?.text ?? '');

/** Leaves out the inner items of a list, other than the term, so that a long list reads like a short one. */
export function shortened(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  let comma = -1;
  for (const token of tokens) {
    const item = isComma(token) && comma >= 0 ? kept.slice(comma + 1) : undefined;
    if (item && item.length <= 3 && item.every((one) => isWord(one) && !one.form && !one.tail))
      kept.length = comma;
    if (isComma(token)) comma = kept.length;
    kept.push(token);
  }
  return kept;
}
