import { englishKey } from '../base/english-key.ts';
import { cueAt, type Cue } from './cues.ts';
import { clauseEnding, isParticleChain, roleOf, type Role } from './endings.ts';
import type { GuideQuery } from './types.ts';

/** The word in English, in Hangul and in another Hangul spelling; then any other word, by its script. */
export type Term = 'E' | 'H' | 'V' | 'latin' | 'korean';

export interface Token {
  kind: Cue | Term;
  role: Role;
  readonly isKorean: boolean;
  /** In quotation marks or a code span: spoken of, not used. */
  quoted: boolean;
  /** The mark that opens the quotation, if there is one. */
  readonly mark: string;
  struck: boolean;
  /** No word touches it: an item of a list, or a whole cell. */
  alone: boolean;
  /** Followed by its other form in brackets. */
  glossed: boolean;
  /** Another item of the same list follows. */
  listed: boolean;
  ends: 'and' | 'aside' | undefined;
  readonly start: number;
  end: number;
}

export const isForm = ({ kind }: Token): boolean => kind === 'E' || kind === 'H' || kind === 'V';
export const isOther = ({ kind }: Token): boolean => kind === 'latin' || kind === 'korean';
export const isTerm = (token: Token | undefined): boolean => !!token && (isForm(token) || isOther(token));

const QUOTE = /[`"'“”‘’「」『』«»*]/;
const WORD_BEFORE = /[a-z0-9가-힣][ `"'*-]*$/;
const WORD_AFTER = /^(?:[ `"'*]*|-)[a-z0-9가-힣]/;
const HANGUL = /[가-힣]*/y;
const LATIN = /[a-z0-9@_]+(?:[-._'’][a-z0-9_]+)*[+#]*/y;
const CODE_TERM = /[a-z][a-z0-9 -]+(?=`)/y;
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

/** English in a code span is one term, whatever its words would mean outside it. */
function nextAt(
  source: string,
  text: string,
  index: number,
  spellings: readonly Spelling[],
): Pick<Token, 'kind' | 'end'> | undefined {
  const form = formAt(text, index, spellings);
  const code = text[index - 1] === '`' ? run(CODE_TERM, text, index) : '';
  if (code && form?.end !== index + code.length) return { kind: 'latin', end: index + code.length };
  return form ?? wordAt(source, text, index);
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
    const found = text[start] === ' ' ? undefined : nextAt(source, text, start, spellings);
    if (!found) {
      start++;
      continue;
    }

    // Beside the word, 영어 단어를 쓴다 asks for its English.
    const isItsEnglish =
      found.kind === 'terms' &&
      !!word?.hangul &&
      /^영[어문]? ?(?:단어|용어)[를로]/.test(text.slice(start, found.end + 1));
    const kind = isItsEnglish ? 'en' : found.kind;
    const quoted = QUOTE.test(text[start - 1] ?? '') && QUOTE.test(text[found.end] ?? '');
    const struck = text[start - 1] === '~' && text[found.end] === '~';
    const alone =
      !WORD_BEFORE.test(text.slice(Math.max(0, start - 4), start)) &&
      !WORD_AFTER.test(text.slice(found.end, found.end + 4));
    const isKorean = /[가-힣]/.test(text[found.end - 1] ?? '');
    const token: Token = {
      alone,
      isKorean,
      mark: quoted ? (text[start - 1] ?? '') : '',
      kind,
      role: 'none',
      quoted,
      struck,
      glossed: false,
      listed: false,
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

const JOINED_CUE = /^(?:표기|금지|제외|사용|유지|그대로|대신|말고|보다|않|불가|허용|권장)/;

function readEnding(text: string, token: Token): void {
  const written = run(TAIL, text, token.end);
  const tail = written.replace(/^[^가-힣]+/, '');
  if (JOINED_CUE.test(tail) || /^지[않마말](?!는)/.test(tail)) {
    token.end += Number(tail.startsWith('지'));
    return;
  }
  const whole = text.slice(token.start, token.end) + tail;
  // 한글라이즈 and 영문학 only start like a cue.
  if (/^(?:en|ko)$/.test(token.kind) && !isParticleChain(tail) && !/^[하한할합해함했되된됩돼시]/.test(tail))
    token.kind = 'korean';
  if (tail) token.end += written.length;
  token.role = roleOf(token.kind === 'korean' && !tail ? whole.slice(1) : tail);
  // In a list, 이미지 and 윈도 only end like a verb or a particle.
  const isItem = token.alone || /[,·]/.test(text[token.end] ?? '');
  if (token.kind === 'korean' && isItem && /[지이도가과나]$/.test(whole)) token.role = 'none';
  // 은 and 는 alone change the subject of a sentence; 도 and 만 only add to it.
  if (
    token.role === 'topic' &&
    (token.kind === 'korean' ? !/[은는]$/.test(whole) : isForm(token) && tail === '만')
  )
    token.role = 'object';
  if (!isForm(token) && !(token.kind === 'korean' && token.quoted)) token.ends = clauseEnding(whole);
  if (token.kind === 'insteadBack' || token.kind === 'filler') token.ends = undefined;
}
