import { englishKey } from '../base/english-key.ts';
import { cueAt, type Cue } from './cues.ts';
import { clauseEnding, isParticleChain, roleOf, type Role } from './endings.ts';
import type { GuideQuery } from './types.ts';

/** The word in English, in Hangul and in another Hangul spelling; then any other word, by its script. */
export type Term = 'E' | 'H' | 'V' | 'latin' | 'korean';

export interface Token {
  kind: Cue | Term;
  role: Role;
  /** In quotation marks or a code span: spoken of, not used. */
  quoted: boolean;
  struck: boolean;
  /** Followed by its other form in brackets. */
  glossed: boolean;
  ends: 'and' | 'aside' | undefined;
  readonly start: number;
  end: number;
}

export const isForm = ({ kind }: Token): boolean => kind === 'E' || kind === 'H' || kind === 'V';
export const isOther = ({ kind }: Token): boolean => kind === 'latin' || kind === 'korean';
export const isTerm = (token: Token | undefined): boolean => !!token && (isForm(token) || isOther(token));

const QUOTE = /[`"'“”‘’「」『』«»*]/;
const HANGUL = /[가-힣]*/y;
const LATIN = /[a-z0-9@_]+(?:[-._'’][a-z0-9_]+)*[+#]*/y;
const TAIL = /[`"'“”‘’「」『』«»*~]*([가-힣]*)/y;

function run(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? '';
}

/** Where `key` ends if it starts at `index`, however the text spaces or hyphenates it. */
function endOfKey(text: string, index: number, key: string): number | undefined {
  let end = index;
  for (const letter of key) {
    if (end > index && (text[end] === ' ' || text[end] === '-')) end++;
    if (text[end++] !== letter) return undefined;
  }
  return key ? end : undefined;
}

/** A word and its plurals. */
export function englishKeys(english: string): string[] {
  const key = englishKey(english);
  return key.length < 3 ? [key] : [key, `${key}s`, key.replace(/y$/, 'ies').replace(/(?<=[xh]|ss)$/, 'es')];
}

type Spelling = readonly [kind: Term, key: string];

function formAt(
  text: string,
  index: number,
  spellings: readonly Spelling[],
): { kind: Term; end: number } | undefined {
  for (const [kind, key] of spellings) {
    const end = endOfKey(text, index, key);
    if (end === undefined) continue;
    const tail = run(HANGUL, text, end);
    const isWhole =
      kind === 'E'
        ? !/^(?:[a-z0-9_+#]|[-.][a-z0-9])/.test(text.slice(end, end + 2))
        : isParticleChain(tail) || /^(?:대신|말고|보다|금지|하다$)/.test(tail);
    if (isWhole) return { kind, end };
  }
  return undefined;
}

function wordAt(source: string, text: string, index: number): Pick<Token, 'kind' | 'end'> | undefined {
  const latin = run(LATIN, text, index);
  const end = index + latin.length;
  if (/^[ox]$/.test(latin) || source.slice(index, end) === 'NG')
    return { kind: latin === 'o' ? 'yes' : 'no', end };
  const cue = cueAt(text, index);
  if (cue || latin) return cue ?? { kind: 'latin', end };
  const hangul = run(HANGUL, text, index);
  return hangul ? { kind: 'korean', end: index + hangul.length } : undefined;
}

/** Cuts a line of a guide into cues and terms, with the word's own spellings masked. */
export function tokenize(source: string, word?: GuideQuery): Token[] {
  const text = source.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const spellings: Spelling[] = word
    ? [
        ['H', englishKey(word.hangul)],
        ...word.variants.map((variant): Spelling => ['V', englishKey(variant)]),
        ...englishKeys(word.english).map((key): Spelling => ['E', key]),
      ]
    : [];
  const tokens: Token[] = [];
  for (let start = 0; start < text.length;) {
    const found =
      text[start] === ' ' ? undefined : (formAt(text, start, spellings) ?? wordAt(source, text, start));
    if (!found) {
      start++;
      continue;
    }
    const { kind } = found;
    const quoted = QUOTE.test(text[start - 1] ?? '') && QUOTE.test(text[found.end] ?? '');
    const struck = text[start - 1] === '~' && text[found.end] === '~';
    const token: Token = {
      kind,
      role: 'none',
      quoted,
      struck,
      glossed: false,
      ends: undefined,
      start,
      end: found.end,
    };
    if (kind === 'close' || /[a-z0-9가-힣]/.test(text[found.end - 1] ?? '')) readEnding(text, token);
    tokens.push(token);
    start = token.end;
  }
  return tokens;
}

const JOINED_CUE = /^(?:표기|금지|사용|유지|그대로|대신|말고|보다|않|불가|허용|권장)/;

function readEnding(text: string, token: Token): void {
  const written = run(TAIL, text, token.end);
  const tail = written.replace(/^[^가-힣]+/, '');
  if (JOINED_CUE.test(tail) || /^지[않마말]/.test(tail)) {
    token.end += Number(tail.startsWith('지'));
    return;
  }
  const whole = text.slice(token.start, token.end) + tail;
  if (tail) token.end += written.length;
  token.role = roleOf(token.kind === 'korean' && !tail ? whole.slice(1) : tail);
  if (!isForm(token) && !(token.kind === 'korean' && token.quoted)) token.ends = clauseEnding(whole);
  if (token.kind === 'insteadBack' || token.kind === 'filler') token.ends = undefined;
}
