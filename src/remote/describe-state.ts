import { plural } from '../base/message.ts';
import type { State } from '../decide/types.ts';
import type { Excerpt } from '../style/guides/types.ts';
import type { Count } from '../style/habit/counts.ts';

// In characters. Some servers read about a thousand tokens, and Korean can cost one a character.
const SENTENCE_LENGTH = 160;
const EXCERPT_LENGTH = 200;
const CONTEXT_LENGTH = 50;
const OTHER_FORMS = 3;

/** The written form, the proposed ones, and the site's commonest others, each once. */
export function formsIn(states: readonly State[]): Count[] {
  const forms = [
    ...states.flatMap(({ evidence }) => [evidence.written, evidence.wanted]),
    ...states.flatMap(({ evidence }) => evidence.others).slice(0, OTHER_FORMS),
  ];
  return forms.filter(({ text }, index) => forms.findIndex((form) => form.text === text) === index);
}

/** One occurrence as a few lines of text, with any rival proposals for it. File names stay at home. */
export function describeState(state: State, rivals: readonly State[] = []): string {
  const { evidence, place } = state;
  const { term, written, isName, english } = evidence;
  const forms = formsIn([state, ...rivals]);
  const names = [...forms.map(({ text }) => text), term];
  const excerpts = [state, ...rivals].flatMap((each) => each.evidence.advice.map(({ excerpt }) => excerpt));
  const inCode = english.inCode.uses + english.inCode.inPost;
  return [
    `A draft for a Korean site has "${written.text}", which may be the ${isName ? 'name' : 'term'} "${term}".`,
    ...forms.map(describeCount),
    english.inPhrases > 0 && `Inside English phrases: ${plural(english.inPhrases, 'time')}.`,
    inCode > 0 && `As code: ${plural(inCode, 'time')}.`,
    ...new Set(excerpts.map((excerpt) => describeExcerpt(excerpt, names))),
    `Draft sentence: ${JSON.stringify(clip(place.sentence, SENTENCE_LENGTH, place.at))}`,
  ]
    .filter(Boolean)
    .join('\n')
    .normalize();
}

function describeCount({ text, uses, posts, inPost }: Count): string {
  const elsewhere =
    uses === 0 ? 'never in other posts' : `${plural(uses, 'time')} in ${plural(posts, 'other post')}`;
  return `The site writes "${text}" ${elsewhere}${inPost > 0 ? `, and ${plural(inPost, 'time')} in this one` : ''}.`;
}

// ASCII only: lowering İ would shift every offset after it.
const lower = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

function describeExcerpt({ text, context }: Excerpt, names: readonly string[]): string {
  const around = (part: string, length: number): string => {
    const line = part.normalize().replace(/\s+/g, ' ').trim();
    const found = names.map((name) => lower(line).indexOf(lower(name))).find((index) => index >= 0);
    return clip(line, length, found ?? 0);
  };
  const path = context.slice(-2).map((part) => around(part, CONTEXT_LENGTH));
  return `Style guide: ${JSON.stringify([...path, around(text, EXCERPT_LENGTH)].join(' > '))}`;
}

/** About `length` characters around an index. */
function clip(line: string, length: number, index: number): string {
  if (line.length <= length) return line;
  const start = Math.max(0, Math.min(index - length / 2, line.length - length));
  const end = start + length;
  return `${start > 0 ? '…' : ''}${line.slice(start, end).toWellFormed()}${end < line.length ? '…' : ''}`;
}
