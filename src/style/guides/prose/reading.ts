import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { gradeOfChange } from '../direction.ts';
import { hasHangul } from '../glossary/cells.ts';
import { areAlike } from '../glossary/vouch.ts';
import { cellsOf, isRow, isVerdict, MAX_TEXT, type Passage } from '../passages.ts';
import type { Advice, TermQuery } from '../types.ts';
import { EXCEPTIONS, NEGATIONS, SCRIPTS } from './clauses.ts';
import { counterpartOf, inherited, labelOf, linesAbove, signOf, textAt } from './context.ts';
import { isDocumentPart } from './cues.ts';
import { isDemand, isTwoWay } from './demand.ts';
import { casedAsIn, formsOfTerm, offeredIn, shownIn } from './forms.ts';
import { ownPartOf, withoutOthers } from './own-part.ts';
import { tally } from './tally.ts';
import { has, is, isNoun, straysIn, type Token, tokensOf } from './tokens.ts';
import { opposite, statementOf, type Vote } from './votes.ts';

const ON_WORDS =
  /표기|철자|맞춤법|음[차역]|금[지칙]어|용어|단어|낱말|외래어|표현|[는할쓸] 말|이렇게 [쓰써적]|spell|\bwords?\b|\bterms?\b|terminology|vocabulary/i;
/** Here Hangul beside the English shows how it is read, for the particle's sake. */
const ON_PARTICLES = /받침|read aloud/;
const FOR_KOREAN =
  /우리말로|순화|(?:로|고) (?:번역[한합해]|옮[긴깁겨])|korean word|(?<!not |never )translate /i;
/** A long lead-in says too many things for one word in it to set the topic. */
const MAX_TOPIC = 60;
const MAX_STRAYS = 3;

const isForm = (token: Token): boolean => is(token, 'form');

/** Whether the word is an entry: alone, in a list, or before its description. */
function isListed(tokens: readonly Token[]): boolean {
  const at = tokens.findIndex(isForm);
  const before = tokens.slice(0, Math.max(0, at));
  const colon = before.findLastIndex((token) => is(token, 'colon'));
  // After a colon the word is listed only if a label stands before it, and not another entry.
  const isLabelled = !before
    .slice(0, Math.max(0, colon))
    .some((token) => is(token, 'word') && (token.isQuoted || !hasHangul(token.text)));
  const items = before.slice(colon + 1);
  const isItem = !!tokens[at]?.isItem || is(tokens[at + 1], 'like');
  return (
    isItem &&
    isLabelled &&
    items.every((token) => token.isItem || isNoun(token) || is(token, 'comma', 'open', 'close', 'spell')) &&
    straysIn(items) <= 2 * items.filter((token) => is(token, 'comma')).length
  );
}

/** The votes that speak of how the word is written, and not of the thing that it means. */
function onSpelling(votes: readonly Vote[], isPaired: boolean, isAboutWords: boolean): Vote[] {
  const isContrast = isPaired && [true, false].every((side) => votes.some(({ isFor }) => isFor === side));
  return votes.filter(({ basis, strays, isFor }) => {
    if (basis === 'script' || isContrast || (isPaired && basis === 'spelling')) return strays <= MAX_STRAYS;
    return basis === 'use'
      ? strays <= Number(isPaired) && ((isPaired && isFor) || isAboutWords)
      : strays === 0;
  });
}

/** A passage, as it bears on one term. */
interface Mention {
  readonly passages: readonly Passage[];
  readonly index: number;
  readonly text: string;
  /** The term's forms, and those that the text offers for it. */
  readonly forms: readonly string[];
  readonly tokens: readonly Token[];
}

interface Reading {
  readonly votes: readonly Vote[];
  readonly shown: readonly string[];
}

const ABSTAINED: Reading = { votes: [], shown: [] };

function formVote(form: string, isFor: boolean): Vote {
  return { form, isEnglish: !hasHangul(form), isFor, strays: 0, basis: 'spelling' };
}

/** A term or a question may have its rule in the lines under it. */
function subjectAbove(context: readonly string[], forms: readonly string[]): Token | undefined {
  const asks = (line: Token[]): boolean =>
    has(line, 'form') && (has(line, 'question') || line.every((token) => token.isItem || isForm(token)));
  return context
    .slice(-2)
    .map((line) => tokensOf(line, forms))
    .findLast(asks)
    ?.find(isForm);
}

/** Under "Don't", 로더를 한글로 쓰기 is the thing not to do. A whole Korean sentence stands for itself. */
function isForbiddenDeed(text: string, tokens: readonly Token[], label: string): boolean {
  return (
    labelOf(label).sign < 0 &&
    !/[다요]\W*$/.test(text) &&
    !has(tokens, 'arrow', 'change', 'good', 'colon', 'yes')
  );
}

function readingOf({ passages, index, text, forms, tokens }: Mention, term: TermQuery): Reading {
  const passage = passages[index] as Passage;
  const label = passage.context.at(-1) ?? '';
  const [own = ''] = shownIn(passage.text, forms);
  const sign = isRow(passage.text) ? 0 : signOf(passage);
  const other = sign !== 0 && counterpartOf(passages, index, forms);
  if (other) return { votes: [formVote(own, sign > 0), formVote(other, sign < 0)], shown: [own, other] };

  const given = subjectAbove(passage.context, forms);
  const mentions = [...(given ? [given] : []), ...tokens.filter(isForm)];
  const shown = [...new Set(mentions.map((token) => token.text))];
  const isEntry = isListed(tokensOf(isRow(passage.text) ? text : passage.text, forms));
  const topics = [...passage.context, /^[^:]*(?=:)/.exec(text)?.[0] ?? ''];
  const isUnderWords = topics.some((line) => line.length <= MAX_TOPIC && ON_WORDS.test(line));
  const { votes, follows, otherRule } = statementOf(tokens, isForm, given);

  // 문제 is an everyday word, and 코드 a part of a page. A rule on such a word speaks of it as a word.
  const isEveryday = term.korean.includes(shown[0] ?? '');
  const isAsWord = (isEntry && isUnderWords) || (has(tokens, 'spell') && straysIn(tokens) === 0);
  const isThing = isEveryday || (isDocumentPart(term.english) && !isAsWord);
  if (shown.length === 1 && isThing && follows >= 0 && !mentions.some(({ isQuoted }) => isQuoted))
    return ABSTAINED;
  // In 겹모음은 표기하지 않는다: 로더, the word only illustrates another rule.
  const illustrates =
    isEntry && tokens[0]?.role === 'topic' && is(tokens[0], 'word') && !has(tokens, ...SCRIPTS);
  if (shown.length === 0 || illustrates) return ABSTAINED;

  const isExamples = shown.length > 1 && has(tokens, 'yes') && has(tokens, 'no');
  const isMarked = isEntry && has(tokens, 'yes', 'no') && hasHangul(own);
  const plain = isExamples ? votes : onSpelling(votes, shown.length > 1, isUnderWords || isMarked);
  if (plain.length > 0 && follows === 0) {
    const isReversed = !isEntry && plain.every(({ isFor }) => isFor) && isForbiddenDeed(text, tokens, label);
    return { votes: isReversed ? plain.map(opposite) : plain, shown };
  }

  // The line says nothing of its own, so a listed word takes the rule that it stands under.
  if (follows === 0 && (!isEntry || has(tokens, ...SCRIPTS))) return ABSTAINED;
  const stated = otherRule && follows < 0 ? opposite(otherRule) : otherRule;
  // An example belongs to the sentence before it on its line, and not to the line before that.
  const isExample = follows > 0 && has(tokens.slice(0, Math.max(0, tokens.findIndex(isForm))), 'stop');
  const above = isExample ? passage.context : linesAbove(passages, index, follows);
  const rule = (follows !== 0 && stated) || inherited(above, follows);
  // Under 그대로 두는 말, a word stays as it is listed.
  const isAsListed = rule?.basis === 'verb' && rule.isEnglish === rule.isFor && hasHangul(own);
  if (isAsListed) return { votes: [formVote(own, true)], shown: [own] };
  if (rule)
    return {
      votes: [...plain, rule === stated ? rule : { ...rule, basis: 'script' }],
      shown: shown.slice(0, 1),
    };
  const isJudged = isUnderWords || (isVerdict(label) && (hasHangul(own) || sign < 0));
  const isAlone = follows === 0 && shown.length === 1;
  return { votes: sign !== 0 && isJudged && isAlone ? [formVote(own, sign > 0)] : plain, shown };
}

/** What a passage asks for a term. It abstains wherever the rule is not plain. */
export function readPassage(
  passages: readonly Passage[],
  index: number,
  term: TermQuery,
  lexicon: Lexicon,
): Advice {
  const passage = passages[index] as Passage;
  const known = formsOfTerm(term);
  const whole = withoutOthers(textAt(passages, index).slice(0, MAX_TEXT), passage.text, known, lexicon);
  const cell = isRow(passage.text) && cellsOf(passage.text).find((one) => shownIn(one, known).length > 1);
  const text = ownPartOf(cell || whole, known, lexicon);
  const offered = offeredIn(text, term, lexicon);
  const forms = [...known, ...offered];
  const tokens = tokensOf(text, forms);
  // A table whose header speaks of scripts is the table reader's, or nobody's.
  const header = isRow(passage.text) ? tokensOf(passage.context.at(-1) ?? '') : [];
  const isBeyond = ON_PARTICLES.test(text) || has(header, ...SCRIPTS, ...NEGATIONS, 'question');
  const { votes, shown } = isBeyond ? ABSTAINED : readingOf({ passages, index, text, forms, tokens }, term);

  // A quoted word that is only rejected need not be a form of the term at all.
  const isStranger = ({ form = '', isFor }: Vote): boolean =>
    !isFor && offered.includes(form) && !forms.some((one) => areAlike(one, form, lexicon));
  const { wanted, unwanted } = tally(votes.some(isStranger) ? [] : votes, term, shown);
  // A remark beside the rule may have any words, as long as it agrees.
  const plain = votes.filter(({ strays }) => strays === 0);
  const names = (side: readonly string[], isFor: boolean): boolean =>
    plain.some((vote) => vote.isFor === isFor && side.includes(vote.form ?? ''));
  // 로더는 영어로 쓴다, 콜백은 한글로 쓴다 and loader는 음차하지 않는다 leave one form. callback은 한글로 쓴다 does not.
  // 음차하지 않고 번역한다 leaves a translation.
  const asksKorean =
    shown.some((form) => term.korean.includes(form)) || FOR_KOREAN.test(`${whole} ${passage.context.at(-1)}`);
  const mayBan =
    !asksKorean && shown.includes(term.english) && /음[차역]|한글|transliterat|hangul/i.test(text);
  const isSpelt = shown.join() === term.hangul[0];
  const leavesOne = ({ basis, isEnglish, isFor }: Vote): boolean =>
    basis === 'script' && (isFor ? isEnglish || isSpelt : !isEnglish && mayBan);
  const isOutright = !has(tokens, ...EXCEPTIONS) && plain.some(leavesOne);
  // Beside its loanword, asking for the English is enough. A ban alone is, where no other Korean form is left.
  const loanwords = shown.filter((form) => term.hangul.includes(form));
  const isLast = term.korean.length === 0 && loanwords.every((form) => !lexicon.spellingOf(form));
  const isOther =
    loanwords.length > 0 &&
    shown.includes(term.english) &&
    wanted[0] === term.english &&
    (names(wanted, true) || (isLast && names(loanwords, false)));
  const isNamed =
    wanted.length === 1 && (isOutright || isOther || (names(wanted, true) && names(unwanted, false)));
  const replaced = unwanted.filter((form) => shown.includes(form));
  const grade = gradeOfChange(wanted[0] ?? '', replaced, lexicon);
  // Of two ways to take a line, the one that asks for a drift is the less likely.
  if (grade && grade !== 'mends' && isTwoWay(tokens))
    return { excerpt: { ...passage, namesWord: true, isClear: false }, wanted: [], unwanted: [] };
  const isClear = isNamed && isDemand(passages, index, whole, tokens, grade, lexicon);
  return { excerpt: { ...passage, namesWord: true, isClear }, wanted: casedAsIn(text, wanted), unwanted };
}
