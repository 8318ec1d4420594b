import { isForm, isOther, isTerm, tokenize, type Token } from './tokens.ts';
import type { GuideQuery } from './types.ts';

/** 로더(loader) is one mention, in the form that stands first. */
function foldGlosses(tokens: Token[]): Token[] {
  const folded: Token[] = [];
  for (const token of tokens) {
    const [head, open, inner] = folded.slice(-3);
    const isGloss =
      token.kind === 'close' &&
      open?.kind === 'open' &&
      isTerm(head) &&
      isTerm(inner) &&
      inner?.role === 'none';
    if (isGloss && head && head.kind !== inner.kind && (isForm(head) || !isForm(inner))) {
      folded.length -= 2;
      Object.assign(head, { role: token.role, end: token.end, glossed: isForm(inner) });
    } else folded.push(token);
  }
  return folded;
}

/** Whether two neighbours make one term: Service Worker, 파일 이름. */
function compounds(text: string, left: Token | undefined, right: Token | undefined): boolean {
  if (!left || !right || left.role !== 'none' || left.ends || left.quoted || right.quoted) return false;
  const isNoun = (token: Token): boolean => isTerm(token) || token.kind === 'names';
  if (!isNoun(left) || !isNoun(right) || (isForm(left) && isForm(right))) return false;
  const isEnglishBeforeHangul =
    left.kind === 'latin' && right.kind === 'H' && !/[A-Z]/.test(text[left.start] ?? '');
  const isHangulBeforeEnglish = left.kind === 'H' && right.kind === 'latin';
  return !isEnglishBeforeHangul && !isHangulBeforeEnglish && text.slice(left.end, right.start) === ' ';
}

/** A form inside a longer term is another word, unless the line also has the other form by itself. */
function dropCompounds(text: string, tokens: Token[]): void {
  const isJoined = (index: number, sameScript: boolean): boolean =>
    [index - 1, index].some((at) => {
      const scripts = new Set(
        [tokens[at], tokens[at + 1]].map((t) => t?.kind === 'E' || t?.kind === 'latin'),
      );
      return compounds(text, tokens[at], tokens[at + 1]) && (!sameScript || scripts.size === 1);
    });
  const kinds = new Set(tokens.filter(isForm).map(({ kind }) => kind));
  const isPaired = kinds.size > 1 && tokens.some((token, index) => isForm(token) && !isJoined(index, true));
  const joined = tokens.filter((token, index) => isForm(token) && isJoined(index, false));
  const isList = !tokens.some((token) => !isTerm(token) && token.kind !== 'colon' && token.kind !== 'comma');
  if (isPaired && !isList) return;
  for (const token of joined) token.kind = token.kind === 'E' ? 'latin' : 'korean';
}

/** Gives an English preposition's role to the word after it, and leaves out what carries no meaning. */
function attachPrepositions(text: string, tokens: Token[]): Token[] {
  const kept: Token[] = [];
  let pending: Token['role'] | undefined;
  for (const token of tokens) {
    const written = text.slice(token.start, token.end).toLowerCase();
    if (token.kind === 'as') pending = written === 'in' ? 'called' : 'as';
    else if (token.kind === 'for') pending = 'topic';
    else if (token.kind === 'within') pending ??= 'oblique';
    else if (token.kind === 'filler') {
      const last = kept.at(-1);
      if (last?.role === 'oblique' && written.startsWith('경우')) last.role = 'topic';
    } else {
      // "in English" is an outcome, and "in the loader" a place.
      if (pending === 'called') pending = isTerm(token) ? 'oblique' : 'as';
      if (pending && token.role === 'none' && !(token.quoted && pending === 'oblique')) token.role = pending;
      pending = undefined;
      kept.push(token);
    }
  }
  return kept;
}

/** The tokens of a line that bear on its meaning. */
export function phrasesOf(text: string, word?: GuideQuery): Token[] {
  const tokens = foldGlosses(tokenize(text, word));
  dropCompounds(text, tokens);
  for (const [index, token] of tokens.entries()) {
    // 법률 용어 and "UI terms" are some terms, not all.
    const before = tokens[index - 1];
    if (token.kind === 'terms' && before && isOther(before) && /none|called/.test(before.role))
      token.kind = 'spell';
  }
  return attachPrepositions(text, tokens);
}
