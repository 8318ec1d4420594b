import { type Span, touches } from '../../base/span.ts';
import type { ProseBlock } from '../../markdown/types.ts';
import { isSyllable } from '../hangul/letters.ts';
import type { Lexicon } from '../lexicon/types.ts';
import { repeatedAfter } from '../particle.ts';
import type { Guard } from '../types.ts';
import { glossesIn, lexiconMeanings } from './gloss.ts';
import { isLabel, LABEL_MARK } from './label.ts';
import { isLiteral, isTypedHangul, looksLikeCode } from './literal.ts';
import { isMention, isPairedInRow, pairedWith, SPELLING_TALK } from './mention.ts';
import { completesPhrase, explainsKorean, mayBeGloss } from './plain-gloss.ts';
import { quotationsIn } from './quotes.ts';

/** What is worked out once for a block. */
interface Survey {
  readonly lexicon: Lexicon;
  readonly glosses: readonly Span[];
  readonly quotations: readonly Span[];
  readonly hasLabelMarks: boolean;
  readonly hasSpellingTalk: boolean;
}

const surveys = new WeakMap<ProseBlock, Survey>();

function surveyOf(block: ProseBlock, lexicon: Lexicon): Survey {
  const known = surveys.get(block);
  if (known?.lexicon === lexicon) return known;
  const { text } = block;
  const survey = {
    lexicon,
    glosses: glossesIn(block, lexiconMeanings(lexicon)),
    quotations: quotationsIn(text),
    hasLabelMarks: LABEL_MARK.test(text),
    hasSpellingTalk: SPELLING_TALK.test(text),
  };
  surveys.set(block, survey);
  return survey;
}

/** The guards that the word's place shows for certain. */
function plainGuard(block: ProseBlock, span: Span, lexicon: Lexicon): Guard | undefined {
  const { text } = block;
  const { glosses, quotations, hasLabelMarks, hasSpellingTalk } = surveyOf(block, lexicon);
  if (touches(glosses, span.start, span.end)) return 'gloss';
  if (isMention(text, span, hasSpellingTalk)) return 'mention';
  if (!isSyllable(text.charCodeAt(span.start))) {
    if (explainsKorean(text, span, lexicon)) return 'gloss';
    if (isLiteral(block, span, lexicon)) return 'literal';
  } else if (isTypedHangul(text, span.start)) return 'literal';
  if (isLabel(block, span, hasLabelMarks)) return 'label';
  return touches(quotations, span.start, span.end) ? 'quoted' : undefined;
}

export function isSilent(guard: Guard | undefined): guard is 'literal' | 'gloss' | 'mention' {
  return guard === 'literal' || guard === 'gloss' || guard === 'mention';
}

/** For a run of English or a Hangul stem that nobody has asked about, so a likely gloss or name is enough. */
export function guardAt(block: ProseBlock, span: Span, lexicon: Lexicon): Guard | undefined {
  const guard = plainGuard(block, span, lexicon);
  if (guard !== undefined && guard !== 'quoted') return guard;
  if (mayBeGloss(block.text, span, lexicon)) return 'gloss';
  const isEnglish = !isSyllable(block.text.charCodeAt(span.start));
  return isEnglish && looksLikeCode(block.text, span, lexicon) ? 'literal' : guard;
}

function pairGuard(block: ProseBlock, span: Span, forms: readonly string[]): Guard | undefined {
  for (const form of forms) {
    const guard = pairedWith(block.text, span, form);
    if (guard) return guard;
    if (isPairedInRow(block, span, form)) return 'mention';
  }
  return completesPhrase(block.text, span, forms[0] ?? '') ? 'gloss' : undefined;
}

/** `guardAt`, and what only the replacement shows: 챕터(장), `속성 또는 프로퍼티`. */
export function guardOfChange(
  block: ProseBlock,
  span: Span,
  replacement: string,
  lexicon: Lexicon,
): Guard | undefined {
  const guard = guardAt(block, span, lexicon);
  return isSilent(guard) ? guard : (pairGuard(block, span, [replacement]) ?? guard);
}

/**
 * As `guardOfChange`, but the site has named the word, so its shape alone (`THREAD`, `python 3`) excuses nothing.
 * `forms` are the replacement, then any other words nearby that the rule turns into it.
 */
export function guardOfRule(
  block: ProseBlock,
  span: Span,
  forms: readonly string[],
  lexicon: Lexicon,
): Guard | undefined {
  // Under a rule that asks for 환경 변수, `env 변수` is that term and no variable's name.
  const rest = repeatedAfter(block.text, span.end, block.text.slice(span.start, span.end), forms[0] ?? '');
  const guard = plainGuard(block, { start: span.start, end: span.end + rest }, lexicon);
  return isSilent(guard) ? guard : (pairGuard(block, span, forms) ?? guard);
}
