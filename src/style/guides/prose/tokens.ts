import { matchAt } from '../../../base/match.ts';
import { hasHangul } from '../glossary/cells.ts';
import { type Cue, cueAt } from './cues.ts';
import { ONLY_PARTICLES, type Place, placesOf } from './forms.ts';

/** What a particle or preposition makes of a word. `as` is the outcome: 영어로, 로더라고, "in English". */
export type Role = 'none' | 'topic' | 'object' | 'as' | 'and' | 'oblique' | 'verb';
/** A cue, a form of the term, or any other word. */
export type Kind = Cue | 'form' | 'word';

export interface Token {
  kind: Kind;
  role: Role;
  /** A form as the term has it, and anything else as it is written, with its ending. */
  readonly text: string;
  /** In quotation marks or a code span: spoken of, not used. */
  readonly isQuoted: boolean;
  readonly isCode: boolean;
  readonly isStruck: boolean;
  /** An item of a list, or a word that no other touches. */
  isItem: boolean;
  readonly start: number;
  end: number;
}

export const is = (token: Token | undefined, ...kinds: Kind[]): boolean =>
  !!token && kinds.includes(token.kind);
export const has = (tokens: readonly Token[], ...kinds: Kind[]): boolean =>
  tokens.some(({ kind }) => kinds.includes(kind));
export const isNoun = (token: Token | undefined): boolean => is(token, 'form', 'word');

const ROLES: readonly (readonly [Role, RegExp])[] = [
  ['none', /이?라는$|이?란$|^따라$/],
  ['as', /(?:으?로|이?라고|처럼)(?:만|는|도|요)?$|이?라$/],
  ['oblique', /(?:에|에서|에게|부터|마다|로서|로써)(?:는|도|만|의)?$|의$|엔$|에선$/],
  ['topic', /까지도?$/],
  ['verb', /[하되있없이가오]는$|[한된할될던운른]$|적인$|[하되]$|[다요까죠게히서면며고해여야지]$/],
  ['topic', /[은는]$/],
  ['object', /(?:[을를이가도만]|만큼)$/],
  ['and', /(?:[와과나랑]|이든)$/],
];

/** Code that is more than a word, addresses and template tags. */
const NOT_WORDS =
  /`(?![\p{L}\d +#,→-]{1,60}`|[A-Za-z]+\.js`)[^`]*`|(`[^`]*`)|https?:\S+|\{[{/#%][^}]*\}+|\$[^$]+\$/gu;
/** 로더(으)로, 로더은(는), and a particle set off by a space. */
const OPTIONAL_SOUND =
  /\((?:이|으)\)(?=[라로])|(?<=[은는을를이가와과])\([은는을를이가와과]\)|(?<=[A-Za-z`"'*)]) (?=(?:[은는을를와과의]|으?로|이?라고|입니다|이다|예요)(?![가-힣]))/g;
/** 콜백(콜빽 ❌) judges the word in the bracket, and not the list around it. */
const SIDE_REMARK =
  /(?<=[가-힣A-Za-z`]) ?\((?![^()]*(?:음[차역]|번역|한글|영[어문]|원[어문]|표기))(?:(?:not|never|❌) ?([가-힣 ]+)|([가-힣][가-힣 ]*?) ?(?:[❌✗✘✕✖×X]|금지|아님))\)/gu;
const QUOTE = /[`"'“”‘’「」『』«»*]/;
const WORD = /(?<=`)[a-z][a-z\d -]+(?=`)|[a-z\d@_]+(?:[-._'’][a-z\d_]+)*[+#]*|[가-힣]+/y;
/** A few words in quotation marks, or English ones that fill a place in a list: spinlock, page fault는. */
const PHRASE =
  /(?<=^|[,:(·/] ?|[가-힣] )[a-z][a-z-]*(?: [a-z][a-z-]*){1,2}(?=[,.)·/가-힣]|$| [(등])|(?<=["'“‘])[a-z가-힣]+(?: [a-z가-힣]+){1,2}(?=["'”’])/y;
const TAIL =
  /[`"'“”‘’「」『』«»*~]*(?!표기|금지|제외|사용|유지|그대로|대신|말고|보[다단]|않|불가|허용|권장)(지(?=[않마말])|[가-힣]*)/y;
const TOPIC_MARKER =
  /^(?:(?:같은 )?경우|포함한|비롯한|대[해하]|관[해하련]|한해|가리킬|언급할|말할|지칭할|쓸|표기할|번역할)/;

function kindAt(text: string, start: number): { kind: Kind; end: number } | undefined {
  const word = matchAt(WORD, text, start)?.[0] ?? '';
  const end = start + word.length;
  if (word === 'o' || word === 'x') return { kind: word === 'o' ? 'yes' : 'no', end };
  // English in a code span, or before a Korean particle, is a term whatever it would mean otherwise.
  const isTerm = /^[a-z]/.test(word) && (text[start - 1] === '`' || /[가-힣]/.test(text.charAt(end)));
  return (isTerm ? undefined : cueAt(text, start)) ?? (word ? { kind: 'word', end } : undefined);
}

function phraseAt(text: string, start: number, places: readonly Place[]): ReturnType<typeof kindAt> {
  const phrase = matchAt(PHRASE, text, start)?.[0] ?? '';
  const end = start + phrase.length;
  const kinds = Array.from(phrase.matchAll(/\S+/g), ({ index }) => kindAt(text, start + index)?.kind);
  // "call stack" is a term, where "not so" and "in English" are part of the rule.
  const isPlain = kinds.includes('word') && kinds.every((kind) => /^(?:word|spell|filler)$/.test(kind ?? ''));
  const hasForm = places.some((place) => place.start < end && start < place.end);
  return phrase && isPlain && !hasForm ? { kind: 'word', end } : undefined;
}

function cut(line: string, forms: readonly string[]): Token[] {
  const source = line
    .replace(NOT_WORDS, (_, term?: string) => term ?? '_')
    .replace(OPTIONAL_SOUND, '')
    .replace(SIDE_REMARK, (_, before = '', after = '') =>
      placesOf(before + after, forms).length > 0 ? ` not ${before}${after}` : '',
    );
  const text = source.replaceAll('İ', 'I').toLowerCase();
  const places = placesOf(source, forms);
  const tokens: Token[] = [];
  for (let start = 0; start < text.length; start++) {
    const place = places.find((one) => one.start === start);
    const found = place
      ? { kind: 'form' as const, ...place }
      : text[start] !== ' ' && (phraseAt(text, start, places) ?? kindAt(text, start));
    if (!found) continue;
    const [before = '', after = ''] = [text[start - 1], text[found.end]];
    const [marked = '', tail = ''] =
      (/[\w가-힣)]/.test(text.charAt(found.end - 1)) && matchAt(TAIL, text, found.end)) || [];
    const end = found.end + (tail ? marked.length : 0);
    const written = text.slice(start, found.end) + tail;
    // 한글라이즈 and 영문학 only start like a cue.
    const isLonger =
      /^(?:en|ko)$/.test(found.kind) &&
      !ONLY_PARTICLES.test(tail) &&
      !/^(?:[하한할합해함했되된됩돼시]|대로)/.test(tail);
    const kind = isLonger ? 'word' : found.kind;
    const isAlone =
      !/[\w가-힣][ `"'*]*$/.test(text.slice(Math.max(0, start - 4), start)) &&
      !/^[ `"'*]*[\w가-힣]/.test(text.slice(found.end, found.end + 4));
    const isItem = isAlone || /^[`"'*]?[,·]/.test(text.slice(found.end, found.end + 2));
    // In a list, 이미지 and 윈도 only end like a verb or a particle.
    const isBare = isItem && (/[지이도가과나]$/.test(written) || (after === ',' && text[start - 2] === ','));
    const ending = kind === 'word' && !tail && !isBare ? written.slice(1) : tail;
    const role = ROLES.find(([, pattern]) => pattern.test(ending))?.[0] ?? 'none';
    const isQuoted = (QUOTE.test(before) && QUOTE.test(after)) || /^이?라는/.test(tail);
    const marks = { isQuoted, isCode: before === '`', isStruck: before === '~' && after === '~' };
    tokens.push({ kind, role, text: place?.form ?? written, ...marks, isItem: isAlone, start, end });
    start = end - 1;
  }
  return tokens;
}

/** 로더(loader) is one mention, in the form that stands first. */
function foldGlosses(tokens: readonly Token[]): Token[] {
  const folded: Token[] = [];
  for (const token of tokens) {
    const [head, open, inner] = folded.slice(-3);
    const isGloss =
      is(token, 'close') && is(open, 'open') && isNoun(head) && isNoun(inner) && !inner?.isStruck;
    if (!isGloss || !head || !inner || hasHangul(head.text) === hasHangul(inner.text)) folded.push(token);
    else folded.splice(-3, 3, { ...head, role: token.role, end: token.end });
  }
  return folded;
}

/** A form inside a longer term is another word: Service Worker, 파일 이름. Beside a second form, it is itself. */
function dropCompounds(tokens: readonly Token[]): void {
  const joins = (left: Token | undefined, right: Token | undefined): boolean =>
    !!left &&
    !!right &&
    left.role === 'none' &&
    left.end + 1 === right.start &&
    isNoun(left) &&
    // 머신러닝 용어 names a field, where loader 용어 is the word.
    (is(right, 'form', 'word', 'names') ||
      (is(right, 'terms') && !left.isQuoted && !/^[a-z]/.test(left.text))) &&
    left.kind !== right.kind &&
    (hasHangul(left.text) === hasHangul(right.text) || (is(left, 'form') && hasHangul(right.text)));
  const forms = tokens.filter((token) => is(token, 'form'));
  const joined = forms.filter((form) => {
    const at = tokens.indexOf(form);
    return joins(tokens[at - 1], form) || joins(form, tokens[at + 1]);
  });
  const isPaired = new Set(forms.map(({ text }) => text)).size > 1 && joined.length < forms.length;
  const isEntry = tokens.every((token) => isNoun(token) || is(token, 'colon', 'comma', 'arrow'));
  if (!isPaired || isEntry) for (const form of joined) form.kind = 'word';
}

const PREPOSITIONS: Partial<Record<Kind, Role>> = { as: 'as', be: 'verb', for: 'topic', within: 'oblique' };

/** "in English" is an outcome, and "in the loader" a place. */
function roleAfter({ text, kind }: Token, token: Token, before: readonly Token[]): Role {
  const last = before.at(-1);
  if (/^(?:in|by|from)$/.test(text) && isNoun(token) && !token.isQuoted && !is(last, 'change'))
    return 'oblique';
  if (text === 'of' && is(last, 'spell')) return 'topic';
  return text === 'for' && has(before.slice(before.findLastIndex((one) => is(one, 'stop')) + 1), 'change')
    ? 'as'
    : (PREPOSITIONS[kind] ?? 'none');
}

/** Gives an English preposition's role to the word after it, and leaves out what carries no meaning. */
function withRoles(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  let pending: Token | undefined;
  for (const token of tokens) {
    const last = kept.at(-1);
    if (token.text === 'to' && isNoun(last) && kept.some(({ text }) => text.startsWith('prefer')))
      kept.push({ ...token, kind: 'insteadOn' });
    else if (PREPOSITIONS[token.kind])
      pending = /^(?:an?|your|each|every)$/.test(token.text) ? pending : token;
    else if (token.kind === 'filler') {
      if (last?.end === token.start - 1 && !/as|verb/.test(last.role) && TOPIC_MARKER.test(token.text))
        last.role = 'topic';
    } else {
      if (pending && token.role === 'none') token.role = roleAfter(pending, token, kept);
      // 로더의 표기 speaks of the word, and 로더의 옵션 does not.
      if (last?.role === 'oblique' && is(last, 'form') && is(token, 'spell', 'good', 'en', 'ko') && !pending)
        last.role = 'topic';
      // Beside the word, 영어 단어를 쓴다 asks for its English.
      if (
        /^(?:영[어문]? ?(?:단어|용어)[를로]|english (?:word|term)$)/.test(token.text) &&
        has(tokens, 'form')
      )
        token.kind = 'en';
      // With nothing before it, 대신 only recommends what follows.
      if (token.text === '대신' && (!last || is(last, 'open', 'stop', 'comma'))) token.kind = 'good';
      pending = undefined;
      kept.push(token);
    }
  }
  return kept;
}

/** In 로더, 피커와 훅은 every item has the role of the last. */
function shareRoles(tokens: readonly Token[]): void {
  for (const [index, token] of [...tokens.entries()].reverse()) {
    const hasComma = is(tokens[index + 1], 'comma');
    const next = tokens.slice(index + 1, index + 4).find(({ kind }) => kind !== 'comma');
    const isJoined = token.role === 'and' || (hasComma && token.role === 'none');
    if (!isNoun(token) || !next || !isNoun(next) || !isJoined) continue;
    // In "request는 요청, response는 응답으로" each word after a topic is its outcome.
    const isOutcome =
      tokens[index - 1]?.role === 'topic' && isNoun(tokens[index - 1]) && next.role === 'topic';
    const isOwnClause =
      next.role !== 'none' && tokens.slice(0, index).some((one) => /^[a-z]/.test(one.text) && !isNoun(one));
    if (!isOwnClause) token.role = isOutcome ? 'as' : next.role;
    if (!isOutcome) token.isItem = next.isItem = true;
  }
}

/** The tokens of a line that bear on its meaning. */
export function tokensOf(line: string, forms: readonly string[] = []): Token[] {
  const all = foldGlosses(cut(line, forms));
  dropCompounds(all);
  const tokens = withRoles(all);
  shareRoles(tokens);
  return tokens;
}

/** How many words belong neither to a rule's vocabulary nor to a list of terms. A real rule has few. */
export const straysIn = (tokens: readonly Token[]): number =>
  tokens.filter((token) => is(token, 'word') && !token.isItem && !token.isQuoted).length;
