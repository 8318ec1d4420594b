import { merged, type Span } from '../../base/span.ts';
import { isAlphanumeric, isDigit, isLatin, isSpace, unitAt } from '../hangul/letters.ts';
import { OPAQUE } from '../../markdown/types.ts';

/** Writers mix straight and curly marks, so those of one family close each other. */
const FAMILIES = ['"“”＂', "'‘’", '「」', '『』', '〈〉', '《》', '«»'];
const ONLY_OPENS = '“‘「『〈《«';
const ONLY_CLOSES = '」』〉》»';
const SINGLE = 1;
const MARK = new RegExp(`[${FAMILIES.join('')}]`, 'g');

export function quotationsIn(text: string): Span[] {
  const spans: Span[] = [];
  const opened = new Map<number, number>();
  MARK.lastIndex = 0;
  for (let found = MARK.exec(text); found; found = MARK.exec(text)) {
    const { 0: mark, index } = found;
    const family = FAMILIES.findIndex((marks) => marks.includes(mark));
    const before = unitAt(text, index - 1);
    const after = unitAt(text, index + 1);
    if (family === SINGLE && isAlphanumeric(before) && isLatin(after)) continue;
    const start = opened.get(family);
    // An apostrophe left open ('90년대) gives way to a mark that plainly opens.
    const reopens = family === SINGLE && isSpace(before) && after > 0x20;
    if (start !== undefined && !reopens) {
      spans.push({ start, end: index });
      opened.delete(family);
      continue;
    }
    const isUnitOrPossessive =
      family === SINGLE ? isAlphanumeric(before) || text[index - 1] === OPAQUE : isDigit(before);
    if (ONLY_OPENS.includes(mark) || !(ONLY_CLOSES.includes(mark) || isUnitOrPossessive))
      opened.set(family, index);
  }
  return merged(spans);
}
