import { cueAt, type Cue } from './cues.ts';
import { clauseEnding, isParticleChain, roleOf, type Role } from './endings.ts';
import { formAt, lowered, spellingsOf, textAt, type Form } from './forms.ts';
import { memoised } from './memo.ts';
import type { GuideQuery } from '../types.ts';

/** A form of the word, or any other word by its script. */
type Term = Form | 'latin' | 'korean';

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

const ITS_ENGLISH = /^영[어문]? ?(?:단어|용어)[를로]/;

/** English in a code span is one term, whatever its words would mean outside it. */
const codeAt = (text: string, index: number): string =>
  text[index - 1] === '`' ? textAt(CODE_TERM, text, index) : '';

function wordAt(source: string, text: string, index: number): Pick<Token, 'kind' | 'end'> | undefined {
  const code = codeAt(text, index);
  if (code) return { kind: 'latin', end: index + code.length };
  const latin = textAt(LATIN, text, index);
  const end = index + latin.length;
  if (/^[ox]$/.test(latin) || source.slice(index, end) === 'NG')
    return { kind: latin === 'o' ? 'yes' : 'no', end };
  const cue = cueAt(text, index);
  if (cue || latin) return cue ?? { kind: 'latin', end };
  const hangul = textAt(HANGUL, text, index);
  return hangul ? { kind: 'korean', end: index + hangul.length } : undefined;
}

function tokenAt(text: string, start: number, { kind, end }: Pick<Token, 'kind' | 'end'>): Token {
  const [before = '', after = '', last = ''] = [text[start - 1], text[end], text[end - 1]];
  const quoted = QUOTE.test(before) && QUOTE.test(after);
  const token: Token = {
    kind,
    role: 'none',
    isKorean: last >= '가' && last <= '힣',
    quoted,
    mark: quoted ? before : '',
    struck: before === '~' && after === '~',
    alone:
      !WORD_BEFORE.test(text.slice(Math.max(0, start - 4), start)) &&
      !WORD_AFTER.test(text.slice(end, end + 4)),
    glossed: false,
    listed: false,
    ends: undefined,
    start,
    end,
  };
  if (kind === 'close' || token.isKorean || /[a-z0-9]/.test(last)) readEnding(text, token);
  return token;
}

/** The tokens of a line that no word changes, by where they start. Null where none does. */
const plainTokensOf = memoised(() => new Map<number, Token | null>());

/** Cuts a line of a guide into cues and terms, with the word's own spellings masked. */
export function tokenize(source: string, word?: GuideQuery): Token[] {
  const text = lowered(source);
  const spellings = word ? spellingsOf(word) : [];
  const plain = plainTokensOf(source);
  const plainAt = (start: number): Token | null => {
    if (!plain.has(start)) {
      const found = wordAt(source, text, start);
      plain.set(start, found ? tokenAt(text, start, found) : null);
    }
    const token = plain.get(start);
    return token ? { ...token } : null;
  };
  const tokens: Token[] = [];
  for (let start = 0; start < text.length; start++) {
    if (text[start] === ' ') continue;
    const form = formAt(text, start, spellings);
    const code = codeAt(text, start);
    const token =
      form && (!code || form.end === start + code.length) ? tokenAt(text, start, form) : plainAt(start);
    if (!token) continue;
    // Beside the word, 영어 단어를 쓴다 asks for its English.
    if (token.kind === 'terms' && word?.hangul && ITS_ENGLISH.test(text.slice(start, token.end)))
      token.kind = 'en';
    tokens.push(token);
    start = token.end - 1;
  }
  return tokens;
}

const JOINED_CUE = /^(?:표기|금지|제외|사용|유지|그대로|대신|말고|보다|않|불가|허용|권장)/;

function readEnding(text: string, token: Token): void {
  const written = textAt(TAIL, text, token.end);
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
