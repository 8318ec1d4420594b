import { stripVTControlCharacters } from 'node:util';
import { englishKey } from '../base/english-key.ts';
import { groupedBy } from '../base/grouped.ts';
import { type Message, plural } from '../base/message.ts';
import { applyEdits } from '../findings/edits/apply.ts';
import type { SettledError } from '../style/habit/errors.ts';
import type { SiteTerm } from '../style/habit/site-terms.ts';
import { straysOf, type Tier, tierOf } from '../style/habit/strays.ts';
import { type TermWays, usesOf, type Way, writtenWays } from '../style/habit/ways.ts';
import { correctionOf } from '../terms/corrections.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { painter, shortTable, table, widthOf } from './layout.ts';
import { printable, printableLines } from './printable.ts';
import { changeOf, type Entry, type Style } from './report.ts';
import { excerptOf } from './terminal.ts';

const BAR = 12;
const FORM_WIDTH = 20;
const SHORTEST_PLACE = 12;
const EXAMPLES = 2;
const MIN_USES = 3;
const ONE_WAY = 0.8;
const GROUPS = [
  { en: 'In English', ko: '영어 표기', scripts: ['english'], shown: 4 },
  { en: 'In Hangul', ko: '한글 표기', scripts: ['loanword'], shown: 4 },
  { en: 'Both ways', ko: '혼용', scripts: ['english', 'loanword'], shown: 2 },
];

export const TIER_NAMES: Readonly<Record<Tier, Message>> = {
  error: { en: 'Plain errors', ko: '틀린 표기' },
  spelling: { en: 'Spellings', ko: '철자' },
  spacing: { en: 'Spacing', ko: '띄어쓰기' },
  script: { en: 'English or Hangul', ko: '영어와 한글' },
  case: { en: 'Letter case', ko: '대소문자' },
  translation: { en: 'Translations', ko: '번역어' },
};

/** One line for each way, with a bar for its share of the term's uses. */
export function describeWays(ways: readonly Way[], { language, hasColor }: Style): string[] {
  const paint = painter(hasColor);
  const all = usesOf(ways);
  const width = Math.max(FORM_WIDTH, ...ways.map(({ text }) => widthOf(text)));
  return ways.map(({ text, uses, posts, isError }) => {
    const mark = isError ? paint('yellow', { en: '  (an error)', ko: '  (틀린 표기)' }[language]) : '';
    const filled = Math.ceil((BAR * uses) / all);
    const bar = paint('cyan', '█'.repeat(filled)) + paint('dim', '·'.repeat(BAR - filled));
    const counts = { en: ` in ${plural(posts, 'post')}`, ko: `회, 글 ${posts}편` }[language];
    return `${printable(text)}${' '.repeat(width - widthOf(text))}  ${bar} ${String(uses).padStart(4)}${counts}${mark}`;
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

/** How many terms each tier has, and the option that lists them. */
function describeTiers(terms: readonly TermWays[], { language }: Style): string {
  const tiers = groupedBy(
    terms.flatMap(({ ways }) => tierOf(ways) ?? []),
    (tier) => tier,
  );
  const rows = tiers.map(([tier, ...others]) => [
    TIER_NAMES[tier][language],
    `${others.length + 1}`,
    `--kind ${tier === 'script' ? 'to-english,to-hangul' : tier}`,
  ]);
  return table(rows);
}

/** `isNarrowed`: these are only the terms that were asked for. */
export function describeTerms(
  terms: readonly TermWays[],
  most: number,
  style: Style,
  isNarrowed: boolean = false,
): string {
  const { length } = terms;
  const shown = terms.slice(0, most).map((each) => {
    const lines = describeWays(writtenWays(each), style).map((line) => `  ${line}\n`);
    return `${painter(style.hasColor)('bold', printable(each.term))}\n${lines.join('')}\n`;
  });
  const tiers = length > most && !isNarrowed ? describeTiers(terms, style) : '';
  const cut =
    length > most
      ? {
          en: ` These are the worst ${most} (--all shows all).`,
          ko: ` 가장 많이 섞인 ${most}개만 표시했습니다(모두 보려면 --all).`,
        }
      : { en: '', ko: '' };
  const summary =
    length === 0
      ? {
          en: `No ${isNarrowed ? 'such ' : ''}term is written in more than one way.`,
          ko: `${isNarrowed ? '조건에 맞는 용어 중에는 ' : ''}표기가 섞인 용어가 없습니다.`,
        }
      : {
          en: `${plural(length, 'term')} written in more than one way.${cut.en}\n${tiers}Settle them with gate terms --choose.`,
          ko: `표기가 섞인 용어가 ${length}개 있습니다.${cut.ko}\n${tiers}gate terms --choose로 표기를 정할 수 있습니다.`,
        };
  return `${shown.join('')}${summary[style.language]}\n`;
}

export function spreadOf({ uses, posts }: Pick<Way, 'uses' | 'posts'>): Message {
  return { en: `${plural(uses, 'time')} in ${plural(posts, 'post')}`, ko: `글 ${posts}편에서 ${uses}회` };
}

export function describeErrors(errors: readonly SettledError[], most: number, { language }: Style): string {
  const heading = {
    en: `The posts have settled on ${plural(errors.length, 'error')}, so gate check stays quiet about ${errors.length > 1 ? 'them' : 'it'}:`,
    ko: `사이트에 굳어져서 gate check가 지적하지 않는 틀린 표기가 ${errors.length}개 있습니다:`,
  };
  const rows = errors.map((error) => [`${error.text} → ${error.replacement}`, spreadOf(error)[language]]);
  return `${heading[language]}\n${shortTable(rows, most, language)}`;
}

export function termsAsJson(mixed: readonly TermWays[], errors: readonly SettledError[]): string {
  const terms = mixed.map((each) => ({
    term: each.term,
    forms: writtenWays(each).map(({ text, uses, posts, isError }) => ({ text, uses, posts, error: isError })),
    kinds: [
      ...new Set(
        straysOf(each.ways).flatMap(({ from, kind }) =>
          from.uses === 0 ? [] : from.isError ? ['error', kind] : kind,
        ),
      ),
    ],
  }));
  return `${printableLines(JSON.stringify({ terms, errors }))}\n`;
}

/** The commonest words that a site writes in English, in Hangul and both ways, with their counts. */
export function describeScripts(terms: readonly SiteTerm[], lexicon: Lexicon, { language }: Style): string {
  const words = terms.flatMap(({ term, forms }) => {
    // The commonest form in each script, with the uses of all.
    const sides = ['english', 'loanword'].map((script) => {
      const own = forms.filter((form) => form.script === script && !correctionOf(form, lexicon));
      return { script, text: own[0]?.text ?? '', uses: usesOf(own) };
    });
    const total = usesOf(sides);
    const leading = sides.find(({ uses }) => uses >= ONE_WAY * total);
    return total >= MIN_USES && lexicon.spellingsOf(englishKey(term)).length > 0
      ? [leading ? [leading] : sides]
      : [];
  });
  const weightOf = (sides: { uses: number }[]): number => Math.min(...sides.map(({ uses }) => uses));
  words.sort((a, b) => weightOf(b) - weightOf(a));
  const rows = GROUPS.map((group) => {
    const examples = words
      .filter((sides) => sides.map(({ script }) => script).join() === group.scripts.join())
      .map((sides) => sides.map(({ text, uses }) => `${printable(text)} ${uses}`).join(' : '));
    const count = { en: plural(examples.length, 'word'), ko: `${examples.length}개` }[language];
    return [
      group[language],
      count,
      examples.slice(0, group.shown).join(', ') + (examples.length > group.shown ? ', …' : ''),
    ];
  });
  return table(rows);
}

export function extentOf(entries: readonly Entry[]): Message {
  const posts = new Set(entries.map(({ path }) => path)).size;
  return {
    en: `${plural(entries.length, 'place')} in ${plural(posts, 'post')}`,
    ko: `글 ${posts}편의 ${entries.length}곳`,
  };
}

/** Each change with its extent, and a few lines as they would read. */
export function describeSweep(fixes: readonly Entry[], style: Style, columns?: number): string {
  const { language, hasColor } = style;
  const paint = painter(hasColor);
  function example(entry: Entry): string {
    const { start, replacement, edits } = entry.finding;
    const finding = { ...entry.finding, end: start + replacement.length };
    const { before, word, after } = excerptOf({ ...entry, source: applyEdits(entry.source, edits), finding });
    const text = `${before}${paint('green', word)}${after}`;
    return exampleLine(text, `${entry.path}:${finding.line}`, style, columns);
  }
  const nameOf = ({ finding }: Entry): string => printable(changeOf(finding));
  return groupedBy(fixes, nameOf)
    .sort((a, b) => b.length - a.length)
    .flatMap((group) => [
      `  ${paint('bold', nameOf(group[0]))}  ${extentOf(group)[language]}\n`,
      ...groupedBy(group, ({ path }) => path)
        .slice(0, EXAMPLES)
        .map(([first]) => example(first)),
    ])
    .join('');
}
