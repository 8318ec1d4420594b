import { type Message, plural } from '../base/message.ts';
import { whyNotFixed } from '../findings/holds.ts';
import { type Color, painter, widthOf } from './layout.ts';
import { printable } from './printable.ts';
import { countsOf, type Entry, type Format, type Report, type Style } from './report.ts';

const LABELS = {
  error: { color: 'red', en: 'error', ko: '오류' },
  warning: { color: 'yellow', en: 'warning', ko: '경고' },
  none: { color: 'dim', en: 'kept', ko: '유지' },
  fixed: { color: 'green', en: 'fixed', ko: '수정함' },
} as const satisfies Record<string, Message & { color: Color }>;

/** Characters shown on each side of the word, so that a line of Hangul fits 80 columns. */
const CONTEXT = 18;
/** Decomposed Hangul takes up to three code units for each. */
const REACH = 4 * CONTEXT;

function excerptOf({ source, finding: { start, end } }: Entry): {
  before: string;
  word: string;
  after: string;
} {
  const left = [
    ...(
      source
        .slice(Math.max(0, start - REACH), start)
        .split(/[\r\n]/)
        .at(-1) ?? ''
    )
      .normalize('NFC')
      .trimStart(),
  ];
  const right = [...(source.slice(end, end + REACH).split(/[\r\n]/)[0] ?? '').normalize('NFC').trimEnd()];
  return {
    before: printable((left.length > CONTEXT ? '…' : '') + left.slice(-CONTEXT).join('')),
    word: printable(source.slice(start, end).normalize('NFC')),
    after: printable(right.slice(0, CONTEXT).join('') + (right.length > CONTEXT ? '…' : '')),
  };
}

/** `why` is left out where the same has been said of this word in this file. */
export function describeEntry(entry: Entry, { language, hasColor }: Style, withWhy: boolean = true): string {
  const paint = painter(hasColor);
  const { line, column, text, replacement, action, severity, probability, reason, hold } = entry.finding;
  const label = LABELS[entry.isFixed ? 'fixed' : severity];
  const change = action === 'keep' ? `${text} (${replacement})` : `${text} → ${replacement}`;
  const { before, word, after } = excerptOf(entry);
  const gutter = ' '.repeat(String(line).length);
  const why = [reason[language], ...(hold ? [whyNotFixed(hold)[language]] : [])];
  return [
    [
      paint('cyan', `${printable(entry.path)}:${line}:${column}`),
      paint(label.color, label[language]),
      paint('bold', printable(change)),
      ...(probability === null ? [] : [paint('dim', `${Math.floor(100 * probability)}%`)]),
    ].join('  '),
    `  ${paint('dim', `${line} │`)} ${before}${paint(label.color, word)}${after}`,
    `  ${paint('dim', `${gutter} │`)} ${' '.repeat(widthOf(before))}${paint(label.color, '^'.repeat(widthOf(word)))}`,
    ...(withWhy ? why.map((part) => `  ${gutter} ${paint('dim', '=')} ${printable(part)}`) : []),
    '',
  ].join('\n');
}

export function summaryOf(report: Report): Message {
  const { files, failures } = report;
  const { errors, warnings, fixable, fixed } = countsOf(report);
  const parts: (Message | false)[] = [
    fixed > 0 && { en: `${fixed} fixed`, ko: `${fixed}곳 수정` },
    errors > 0 && { en: plural(errors, 'error'), ko: `오류 ${errors}개` },
    warnings > 0 && { en: plural(warnings, 'warning'), ko: `경고 ${warnings}개` },
    failures.length > 0 && {
      en: `${plural(failures.length, 'file')} failed`,
      ko: `처리하지 못한 파일 ${failures.length}개`,
    },
  ];
  const found = parts.filter((part) => part !== false);
  if (files === 0) return { en: 'No file was checked.', ko: '검사한 파일이 없습니다.' };
  if (found.length === 0) found.push({ en: 'no problems', ko: '문제없음' });
  return {
    en: `Checked ${plural(files, 'file')}: ${found.map((part) => part.en).join(', ')}.${fixable > 0 ? ` --fix mends ${fixable}.` : ''}`,
    ko: `파일 ${files}개 검사: ${found.map((part) => part.ko).join(', ')}.${fixable > 0 ? ` --fix로 ${fixable}곳을 고칠 수 있습니다.` : ''}`,
  };
}

export const formatText: Format = (report, style) => {
  const said = new Set<string>();
  const entries = report.entries.map((entry) => {
    const { text, reason, hold } = entry.finding;
    const why = [entry.path, text, reason.en, hold].join('\n');
    const isNew = !said.has(why);
    said.add(why);
    return describeEntry(entry, style, isNew);
  });
  return `${[...entries, summaryOf(report)[style.language]].join('\n')}\n`;
};
