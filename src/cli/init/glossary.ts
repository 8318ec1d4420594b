import { englishKey } from '../../base/english-key.ts';
import { columnOf } from '../../style/guides/columns.ts';
import type { Passage } from '../../style/guides/passages.ts';
import { cellsOf, isRow } from '../../style/guides/rows.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import type { TermRule } from '../../style/rules/types.ts';

const ENGLISH = /^[A-Za-z][\w.+#-]*(?: [\w.+#-]+){0,3}$/;
const HANGUL = /^[가-힣]+(?: [가-힣]+){0,2}$/;
const LISTED_PAIR = /^([^:→]{2,40})(?::|→) ?([^:→]{1,30})$/;

const bare = (cell: string): string => cell.replace(/[`*]/g, '').trim();
const isWord = (text: string): boolean => ENGLISH.test(text) || HANGUL.test(text);

/** A row's outcome and the forms that give way to it. Cells that offer a choice or a sentence settle nothing. */
function formsOf({ text, context }: Passage): { use?: string; not: string[] } {
  if (!isRow(text)) {
    const [, english = '', use = ''] = LISTED_PAIR.exec(bare(text)) ?? [];
    return ENGLISH.test(english.trim()) ? { use, not: [english.trim()] } : { not: [] };
  }
  const columns = cellsOf(context.at(-1) ?? '').map((title) => columnOf(title).purpose);
  const cells = cellsOf(text).map(bare);
  const outcome = columns.includes('wanted') ? columns.indexOf('wanted') : columns.lastIndexOf('korean');
  const others = cells.filter(
    (_, index) => index !== outcome && /banned|source|korean/.test(columns[index] ?? ''),
  );
  return { use: cells[outcome], not: others.flatMap((cell) => cell.split(/, ?/)) };
}

/** The terms that a guide's tables and word lists spell out, each word once. */
export function glossaryTerms(passages: readonly Passage[], lexicon: Lexicon): TermRule[] {
  const settled = new Set<string>();
  const banned = new Set<string>();
  const terms: TermRule[] = [];
  for (const passage of passages) {
    const { use, not: listed } = formsOf(passage);
    if (use === undefined || !isWord(use) || !listed.some(isWord)) continue;
    const key = englishKey(use);
    // "Hook | Hook" says that the word stays in English.
    const spellings = listed.some((form) => englishKey(form) === key) ? lexicon.spellingsOf(key) : [];
    const unambiguous = spellings.filter(({ english, isHomograph }) => english.length === 1 && !isHomograph);
    const not = [...new Set([...listed, ...unambiguous.map(({ hangul }) => hangul)])].filter(
      (form) => isWord(form) && englishKey(form) !== key && !settled.has(englishKey(form)),
    );
    if (not.length === 0 || banned.has(key)) continue;
    for (const form of [use, ...not]) settled.add(englishKey(form));
    for (const form of not) banned.add(englishKey(form));
    terms.push({ use, not, origin: `${passage.path}:${passage.line}` });
  }
  return terms;
}
