import { plural } from '../base/message.ts';
import type { Excerpt, GuideQuery } from '../style/guides/types.ts';
import type { Lean, State, Tally } from '../decide/types.ts';

// In characters. Some servers read about a thousand tokens, and Korean can cost one a character.
const SENTENCE_LENGTH = 160;
const EXCERPT_LENGTH = 140;
const CONTEXT_LENGTH = 50;

/** A state as a few lines of text. File names stay at home, and counts of nothing are left out. */
export function describeState({ sentence, evidence }: State): string {
  const { word, habit, excerpts } = evidence;
  const related = { english: habit.relatedEnglish, hangul: habit.relatedHangul };
  return [
    `A Korean site can write a word in English ("${word.english}") or in Hangul ("${word.hangul}").`,
    word.isName && 'The word is a name.',
    `Habit in other posts: English ${describeTally(habit.english)}, Hangul ${describeTally(habit.hangul)}.`,
    evidence.englishInPost > 0 && `In this post: English ${plural(evidence.englishInPost, 'time')}.`,
    habit.inPhrases > 0 && `Inside English phrases: ${plural(habit.inPhrases, 'time')}.`,
    habit.inCode > 0 && `As code: ${plural(habit.inCode, 'post')}.`,
    describeLean('Related words', related),
    describeLean("The site's loanwords", evidence.siteLean),
    ...excerpts.map((excerpt) => describeExcerpt(excerpt, word)),
    `Draft sentence: ${JSON.stringify(clip(sentence, SENTENCE_LENGTH, word))}`,
  ]
    .filter(Boolean)
    .join('\n')
    .normalize();
}

function describeTally({ uses, files }: Tally): string {
  return uses === 0 ? 'never' : `${plural(uses, 'time')} in ${plural(files, 'post')}`;
}

function describeLean(subject: string, { english, hangul }: Lean): string | false {
  return english + hangul > 0 && `${subject}: ${english} English, ${hangul} Hangul.`;
}

function describeExcerpt({ text, context }: Excerpt, word: GuideQuery): string {
  const path = context.slice(-2).map((part) => clip(part, CONTEXT_LENGTH, word));
  return `Style guide: ${JSON.stringify([...path, clip(text, EXCERPT_LENGTH, word)].join(' > '))}`;
}

/** One line of about `length` characters, around the word where the text has it. */
function clip(text: string, length: number, word: GuideQuery): string {
  const line = text.normalize().replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  // ASCII only: lowering İ would shift every offset after it.
  const lower = (part: string): string => part.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
  const lowered = lower(line);
  const found = [word.hangul, ...word.variants, word.english]
    .map((form) => lowered.indexOf(lower(form.normalize())))
    .find((index) => index >= 0);
  const start = Math.max(0, Math.min((found ?? 0) - length / 2, line.length - length));
  const end = start + length;
  return `${start > 0 ? '…' : ''}${line.slice(start, end).toWellFormed()}${end < line.length ? '…' : ''}`;
}
