import { has, SCRIPTS, VERBS } from './clauses.ts';
import { isForm, isOther, isTerm, type Token } from './tokens.ts';

const ATTRIBUTIVE = /[된한인진는은할쓸운]/;
/** What is done in a language or made of letters, other than writing a word. */
const NOT_WRITING = /^(?:시작|끝|이루어|구성|출력|제공|지원|입력|소통|설명|진행|검색|질문|대소문자|짓|지어)/;

const isLatin = (token: Token | undefined): boolean => token?.kind === 'E' || token?.kind === 'latin';

/** 로더(loader) is one mention, in the form that stands first. */
export function foldGlosses(tokens: Token[]): Token[] {
  const folded: Token[] = [];
  for (const token of tokens) {
    const [head, open, inner] = folded.slice(-3);
    const isBracket = token.kind === 'close' && open?.kind === 'open' && isTerm(head) && isTerm(inner);
    if (isBracket && head && inner && !inner.struck && isLatin(head) !== isLatin(inner)) {
      folded.length -= 2;
      Object.assign(head, { role: token.role, end: token.end, glossed: isForm(inner) });
    } else if (
      token.kind === 'close' &&
      open?.kind === 'open' &&
      head &&
      inner &&
      isForm(head) &&
      inner.kind === (head.kind === 'E' ? 'en' : 'ko') &&
      folded.slice(0, -3).some((before) => !isTerm(before))
    ) {
      // In "use loader (English)" the bracket only describes the form.
      folded.length -= 2;
    } else folded.push(token);
  }
  return folded;
}

/** Whether two neighbours make one term: Service Worker, 파일 이름. */
function compounds(text: string, left: Token | undefined, right: Token | undefined): boolean {
  if (!left || !right || left.role !== 'none' || left.ends || right.quoted) return false;
  if (!isTerm(left) || !(isTerm(right) || right.kind === 'names') || (isForm(left) && isForm(right)))
    return false;
  if (left.quoted) return right.kind === 'korean' && /^. $/.test(text.slice(left.end, right.start));
  const isEnglishSentence =
    (left.kind === 'latin' && right.kind === 'H') ||
    (left.kind === 'H' && right.kind === 'latin') ||
    (left.kind === 'korean' && right.kind === 'E');
  const isAcronym = /^[A-Z]{2}/.test(text.slice(left.start, left.end));
  return (!isEnglishSentence || isAcronym) && /^[ -]$/.test(text.slice(left.end, right.start));
}

/** A form inside a longer term is another word, unless the line also has the other form by itself. */
export function dropCompounds(text: string, tokens: Token[]): void {
  const joints = (index: number): number[] =>
    [index - 1, index].filter((at) => compounds(text, tokens[at], tokens[at + 1]));
  const isInTerm = (index: number): boolean =>
    joints(index).some((at) => isLatin(tokens[at]) === isLatin(tokens[at + 1]));
  const isTitled = tokens.some(
    ({ kind }, at) =>
      kind === 'E' &&
      isInTerm(at) &&
      /^[A-Z]\w* [A-Z]/.test(text.slice(tokens[joints(at)[0] ?? at]?.start)) &&
      tokens[(joints(at)[0] ?? at) - 1]?.kind === 'open',
  );
  const isPaired =
    !isTitled &&
    new Set(tokens.filter(isForm).map(({ kind }) => kind)).size > 1 &&
    tokens.some((token, index) => isForm(token) && !isInTerm(index));
  const isEntry = tokens.every((token) => isTerm(token) || has([token], 'colon', 'comma', 'arrow'));
  const head = tokens.slice(
    0,
    Math.max(
      0,
      tokens.findIndex(({ kind }) => kind === 'colon'),
    ),
  );
  const isLongerEntry =
    head.some(({ kind, alone }) => kind === 'E' && !alone) &&
    !head.some(
      (token) =>
        token.isKorean || has([token], ...SCRIPTS, 'write', 'use', 'for', 'notOn', 'good', 'bad', 'change'),
    );
  if (isPaired && !isEntry && !isLongerEntry) return;
  for (const token of tokens.filter(
    (form, index) => isForm(form) && (isLongerEntry || joints(index).length > 0),
  ))
    token.kind = token.kind === 'E' ? 'latin' : 'korean';
}

/** Whether a script only describes the next word: 영어 링크를, 한글을 지원하는, "English comments". */
function isModifier(text: string, [before, token, after]: readonly (Token | undefined)[]): boolean {
  if (!token || !after || !isOther(after) || after.quoted || after.start !== token.end + 1 || token.ends)
    return false;
  if (!token.isKorean)
    return (
      after.kind === 'latin' &&
      before?.kind !== 'as' &&
      /^(?:english|korean|original)$/i.test(text.slice(token.start, token.end))
    );
  if (after.kind !== 'korean') return false;
  if (token.role === 'verb') return token.kind === 'translate' && /[한된]/.test(text[token.end - 1] ?? '');
  if (NOT_WRITING.test(text.slice(after.start, after.end))) return true;
  if (token.role === 'none') return /topic|object|subject|oblique/.test(after.role);
  return (
    after.role === 'verb' &&
    (token.role === 'as' ? ATTRIBUTIVE.test(text[after.end - 1] ?? '') : token.role !== 'topic')
  );
}

/** Whether the words before 용어 pick out some terms only: 법률 용어, 번역하지 않는 용어. */
function isNarrowed(text: string, [earlier, before, token]: readonly (Token | undefined)[]): boolean {
  if (!before || before.end + 1 !== token?.start) return false;
  if (before.role === 'called') return true;
  if (before.role === 'none' && has([before], 'translate', 'good', 'bad', 'korean', 'latin'))
    return !/^(?:most|other|common|general|\w+ing)$/i.test(text.slice(before.start, before.end));
  const isEveryday = before.kind === 'write' && earlier?.role !== 'as';
  return (
    before.isKorean &&
    before.kind !== 'filler' &&
    !isEveryday &&
    (before.role === 'verb' || !isTerm(before)) &&
    ATTRIBUTIVE.test(text[before.end - 1] ?? '') &&
    !has([before], 'exceptBack')
  );
}

export function dropModifiers(text: string, tokens: Token[]): void {
  for (const [index, token] of [...tokens.entries()].reverse()) {
    const [earlier, before, after] = [tokens[index - 2], tokens[index - 1], tokens[index + 1]];
    if (has([token], 'en', 'ko', 'translate') && after && isModifier(text, [before, token, after]))
      token.kind = after.kind;
    // 번역 가이드 is a thing, and no order to translate 가이드.
    if (
      token.kind === 'translate' &&
      token.role === 'none' &&
      after?.kind === 'H' &&
      after.start === token.end + 1
    )
      token.kind = 'korean';
    // Before a Korean particle, "form" and "call stack" are terms.
    const takesParticle =
      token.role !== 'none' ||
      (after?.kind === 'latin' && after.role !== 'none' && after.start === token.end + 1);
    if (!token.isKorean && takesParticle && has([token], 'keep', 'good', 'bad', ...VERBS))
      token.kind = 'latin';
    if (token.kind === 'terms' && isNarrowed(text, [earlier, before, token])) token.kind = 'spell';
    // 로더처럼 쓴다 shows the outcome, and 로더처럼 흔한 말 an example.
    if (
      isTerm(token) &&
      text.endsWith('처럼', token.end) &&
      after &&
      (!has([after], 'gloss', 'keep', ...VERBS) || after.role === 'topic')
    )
      token.role = 'called';
  }
}
