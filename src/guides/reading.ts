import { englishKey } from '../base/english-key.ts';
import { claim, signed, strongest, type Claim } from './claims.ts';
import { has, SCRIPTS } from './clauses.ts';
import { isDocumentPart } from './cues.ts';
import { phrasesOf } from './phrases.ts';
import { isRow, readRow } from './rows.ts';
import { labelOf, statementOf, type IsSubject, type Label } from './statements.ts';
import { isForm, isOther, isTerm, type Token } from './tokens.ts';
import type { Excerpt, GuideQuery } from './types.ts';

/** What an excerpt seems to ask for a word, and the signs of whether it speaks of spelling at all. */
export interface Reading {
  readonly claims: readonly Claim[];
  readonly signs: readonly Sign[];
  readonly tokens: readonly Token[];
}

export type Sign =
  | 'general'
  | 'row'
  | 'bothForms'
  | 'quoted'
  | 'quotedHangul'
  | 'called'
  | 'bare'
  | 'spelling'
  | 'writing'
  | 'marked'
  | 'underSpelling'
  | 'underVerdict'
  | 'documentPart'
  | 'transliterating'
  | 'narrowed'
  | 'wordy';

/** Longer text is not a rule, and reading it would take more than linear time. */
export const MAX_TEXT = 600;

/** A line that is a list of terms and little else. */
function isBare(tokens: readonly Token[]): boolean {
  const end = tokens.findIndex(
    ({ kind }, at) => (kind === 'colon' || kind === 'open') && tokens.slice(0, at).some(isForm),
  );
  const head = tokens.slice(
    tokens.findIndex(({ kind }, at) => kind === 'colon' && at !== end) + 1,
    end < 0 ? undefined : end,
  );
  const isItem = (token: Token): boolean =>
    isTerm(token) ? !isForm(token) || /none|and/.test(token.role) : !has([token], ...SCRIPTS, 'write', 'use');
  return (
    head.some(isForm) &&
    head.every(isItem) &&
    head.every((token, at) => !isForm(token) || !isOther(head[at + 1] ?? token) || token.role === 'and')
  );
}

/** The rule that the context gives, innermost first; an exception turns the rule above it round. */
function inherited(labels: readonly Label[], form: Token | undefined, isExcepted: boolean): Claim[] {
  let sign = isExcepted ? -1 : 1;
  let judged: Claim | undefined;
  for (const label of labels.toReversed()) {
    if (label.rule && !judged)
      return [
        claim(
          signed(label.rule.lean, sign),
          sign < 0
            ? 'exception'
            : label.rule.basis === 'translate' || label.rule.basis === 'keep'
              ? label.rule.basis
              : 'heading',
        ),
      ];
    if (label.isException) sign = -1;
    else if (label.sign !== 0 && form && form.kind !== 'V' && !judged)
      judged = claim(
        signed(form.kind === 'E' ? 'english' : 'hangul', sign < 0 ? 1 : label.sign),
        label.sign < 0 && sign > 0 ? 'banned' : 'judged',
      );
  }
  return judged ? [judged] : [];
}

function signsOf(
  tokens: readonly Token[],
  context: readonly Token[][],
  word: GuideQuery,
  excerpt: Excerpt,
): Record<Sign, boolean> {
  const forms = tokens.filter(isForm);
  const nearest = context.at(-1) ?? [];
  return {
    general: !excerpt.namesWord,
    row: isRow(excerpt.text),
    bothForms: new Set(forms.map(({ kind }) => kind)).size > 1 || forms.some(({ glossed }) => glossed),
    quoted: forms.some(({ quoted }) => quoted),
    quotedHangul: forms.some(({ quoted, kind }) => quoted && kind === 'H'),
    called: forms.some(({ role }) => role === 'called') || /라고/.test(excerpt.text),
    bare: isBare(tokens),
    spelling: has(tokens, 'spell', 'terms'),
    writing: has(tokens, 'write'),
    marked: has(tokens, 'yes', 'no', 'arrow', 'backArrow'),
    underSpelling: context.some(
      (line) =>
        has(line, 'spell', 'terms', 'glossary', 'en', 'ko', 'translate') ||
        (has(line, 'write') && !line.some(isOther)),
    ),
    underVerdict: has(nearest, 'yes', 'no', 'good', 'bad', 'notOn', 'notBack') && !nearest.some(isOther),
    documentPart: excerpt.namesWord && isDocumentPart(englishKey(word.english)),
    transliterating: /음차|음역|소리 ?나는|transliter/i.test(excerpt.text),
    narrowed: has(tokens, 'narrow'),
    wordy: tokens.filter(isOther).length > 6 && !has(tokens, 'comma'),
  };
}

function generalSubject(tokens: readonly Token[], word: GuideQuery): IsSubject {
  const kind = word.isName && has(tokens, 'names') ? 'names' : 'terms';
  if (has(tokens, kind)) return (token) => token.kind === kind;
  // 음차하지 않는다 has no subject, and so speaks of every word.
  return (token) => token === tokens[0] && !has(tokens, 'names');
}

export function readingOf(excerpt: Excerpt, word: GuideQuery): Reading {
  const text = excerpt.text.slice(0, MAX_TEXT);
  const lines = excerpt.context.map((line) => line.slice(0, MAX_TEXT));
  const header = isRow(text) ? (lines.pop() ?? '') : undefined;
  const context = lines.map((line) => phrasesOf(line, word));
  const labels = context.map((line) => labelOf(line.filter((token) => !isForm(token))));
  const claims: Claim[] = [];
  let tokens: readonly Token[];
  if (header === undefined) {
    tokens = phrasesOf(text, word);
    const given = context.findLast((line) => isBare(line) || has(line, 'question'))?.find(isForm);
    const isSubject = excerpt.namesWord ? isForm : generalSubject(tokens, word);
    const statement = statementOf(tokens, isSubject, given);
    const form = tokens.find(isForm);
    claims.push(...statement.claims);
    if (statement.isExcepted && statement.otherRule)
      claims.push(claim(signed(statement.otherRule.lean, -1), 'exception'));
    else if (statement.isExcepted) claims.push(...inherited(labels, form, true));
    else if (isBare(tokens) && (strongest(claims)?.strength ?? 0) < 5)
      claims.push(...inherited(labels, form, false));
    if (given) tokens = [given, ...tokens];
  } else {
    const row = readRow(text, header, word);
    tokens = row.tokens;
    claims.push(...row.claims);
    const isSettled = claims.some(({ basis, lean }) => basis !== 'pair' || lean === 'english');
    if (row.subject && !isSettled) claims.push(...inherited(labels, row.subject, false));
    context.push(phrasesOf(header));
  }
  const signs = Object.entries(signsOf(tokens, context, word, excerpt)).flatMap(([sign, holds]) =>
    holds ? [sign as Sign] : [],
  );
  return { claims, signs, tokens };
}

/** Whether the excerpt speaks of how the word is written, and not of the thing that the word means. */
export function isAboutSpelling({ claims, signs }: Reading): boolean {
  const best = strongest(claims);
  if (!best) return false;
  const shows = (...wanted: Sign[]): boolean => wanted.some((sign) => signs.includes(sign));
  if (shows('bothForms', 'general')) return true;
  if (/script|translate|keep|heading|exception|contrast/.test(best.basis))
    return (
      !shows('documentPart') ||
      shows('quoted', 'called', 'bare', 'row', 'transliterating') ||
      best.basis === 'exception'
    );
  return (
    shows('spelling', 'underSpelling', 'underVerdict', 'quotedHangul', 'called') ||
    (shows('marked') && shows('bare')) ||
    (shows('writing') && best.basis === 'outcome') ||
    best.basis === 'pair'
  );
}
