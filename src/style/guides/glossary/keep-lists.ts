import type { Passage } from '../passages.ts';
import { isPartOfPage } from '../prose/cues.ts';
import { ARROW_TO_KOREAN, hasHangul, isForm, partsOf } from './cells.ts';
import type { Table } from './types.ts';
import { isUnderKeep, keepsTerms } from './verdicts.ts';

/** `Docker: a container runtime`, where `Tools: Docker, Redis` has its terms on the right. */
const DEFINED = /^([^:,가-힣]{1,30}): (?:[^,]*[가-힣]|[a-z]+ )[^,]*$/;
/** A heading or a lead-in that may take its list out of the rule above it. */
const TURNS =
  /한글|한국어(?! 문장)|번역(?!하지)|음차|예외|(?<!sentences? in )korean|hangul|(?<!not |never )transl|except|however|하지만|^단,|다만/i;
const LABEL = /^((?:[^:,(]|\([^:,()]*\)){1,40}):\*? /;
const BRACKETED_LIST = /^([^()]*)\((?:예시?[:)] ?|e\.g\.,? )?([^()가-힣]+, [^()가-힣]+?)(?: 등)?\)([^()]*)$/;
/** A long list is still one where an odd item is no term. */
const MOST_ITEMS = 0.8;

function keepTable(group: readonly Passage[], context: readonly string[]): Table {
  const rows = group.flatMap(({ text, line }) => {
    const listed = (DEFINED.exec(text)?.[1] ?? text)
      .replace(/^[^:,]{1,40}:\*? |\.$| 등$|, etc\.?$/g, '')
      .replace(/, (?:and|or) /, ', ')
      .replace(ARROW_TO_KOREAN, '');
    const words = partsOf(listed);
    // "Code blocks" and "commands, flags" are things to leave alone, and no terms.
    const things = words.filter((word) => word.endsWith('s') && isPartOfPage(word));
    if (things.length > words.length / 2 && (things.length > 1 || listed.includes(' '))) return [];
    const isSentence = words.length === 1 && /[.:]$/.test(text);
    const terms = words.filter((word) => isForm(word) && !hasHangul(word) && word.split(' ').length <= 3);
    const isList = !isSentence && terms.length >= MOST_ITEMS * words.length;
    return isList ? terms.map((word) => ({ line, cells: [word] })) : [];
  });
  return { header: { line: rows[0]?.line ?? 1, cells: ['term'] }, rows, context };
}

/** "Keep these in English (Docker, Git)." */
function bracketedKeepTable(passage: Passage): Table[] {
  const [, rule = '', listed = '', end = ''] = BRACKETED_LIST.exec(passage.text) ?? [];
  return keepsTerms(`${rule.trim()}${end}`)
    ? [keepTable([{ ...passage, text: listed }], ['untranslated'])]
    : [];
}

/** Words to keep stand under a heading that says so, under a subheading of it, or after such a label in their line. */
export function keepTables(group: readonly Passage[], context: readonly string[]): Table[] {
  if (isUnderKeep(context)) return [keepTable(group, context)];
  const above = context.slice(0, -1);
  if (isUnderKeep(above) && !TURNS.test(context.at(-1) ?? '')) return [keepTable(group, above)];
  return group.flatMap((passage) => {
    const label = [...context, LABEL.exec(passage.text)?.[1] ?? ''];
    return isUnderKeep(label) ? [keepTable([passage], label)] : bracketedKeepTable(passage);
  });
}
