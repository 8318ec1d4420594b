import { stripVTControlCharacters } from 'node:util';
import { plural } from '../base/message.ts';
import { type TermWays, type Way, writtenWays } from '../style/habit/ways.ts';
import { painter, widthOf } from './layout.ts';
import { printable, printableLines } from './printable.ts';
import type { Style } from './report.ts';

const BAR = 12;
const FORM_WIDTH = 20;
const SHORTEST_PLACE = 12;

/** One line for each way, with a bar for its share of the term's uses. */
export function describeWays(ways: readonly Way[], { language, hasColor }: Style): string[] {
  const paint = painter(hasColor);
  const all = ways.reduce((sum, { uses }) => sum + uses, 0);
  const width = Math.max(FORM_WIDTH, ...ways.map(({ text }) => widthOf(text)));
  return ways.map(({ text, uses, posts }) => {
    const filled = Math.ceil((BAR * uses) / all);
    const bar = paint('cyan', '█'.repeat(filled)) + paint('dim', '·'.repeat(BAR - filled));
    const counts = { en: ` in ${plural(posts, 'post')}`, ko: `회, 글 ${posts}편` }[language];
    return `${printable(text)}${' '.repeat(width - widthOf(text))}  ${bar} ${String(uses).padStart(4)}${counts}`;
  });
}

/** An example, and as much of the end of its place as fits in `columns`. It may be painted, unlike the place. */
export function exampleLine(
  text: string,
  place: string,
  { hasColor }: Style,
  columns: number = Infinity,
): string {
  const line = `      ${text}  `;
  const room = columns - widthOf(stripVTControlCharacters(line)) - 1;
  const whole = printable(place);
  const end = [...whole];
  while (end.length > 0 && widthOf(end.join('')) > room) end.shift();
  const shown = widthOf(whole) <= room ? whole : room >= SHORTEST_PLACE ? `…${end.join('')}` : '';
  return `${line}${painter(hasColor)('dim', shown)}\n`;
}

export function describeTerms(terms: readonly TermWays[], most: number, style: Style): string {
  const { length } = terms;
  const shown = terms.slice(0, most).map((each) => {
    const lines = describeWays(writtenWays(each), style).map((line) => `  ${line}\n`);
    return `${painter(style.hasColor)('bold', printable(each.term))}\n${lines.join('')}\n`;
  });
  const cut =
    length > most
      ? {
          en: ` These are the worst ${most} (--all shows all).`,
          ko: ` 가장 많이 섞인 ${most}개만 표시했습니다(모두 보려면 --all).`,
        }
      : { en: '', ko: '' };
  const summary =
    length === 0
      ? { en: 'No term is written in more than one way.', ko: '표기가 섞인 용어가 없습니다.' }
      : {
          en: `${plural(length, 'term')} written in more than one way.${cut.en}\nSettle them with gate terms --choose.`,
          ko: `표기가 섞인 용어가 ${length}개 있습니다.${cut.ko}\ngate terms --choose로 표기를 정할 수 있습니다.`,
        };
  return `${shown.join('')}${summary[style.language]}\n`;
}

export function termsAsJson(mixed: readonly TermWays[]): string {
  const terms = mixed.map((each) => ({
    term: each.term,
    forms: writtenWays(each).map(({ text, uses, posts }) => ({ text, uses, posts })),
  }));
  return `${printableLines(JSON.stringify({ terms }))}\n`;
}
