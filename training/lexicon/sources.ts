import { readdirSync, readFileSync } from 'node:fs';
import { assetPath } from '../../src/host.ts';
import type { Loanword } from '../../src/terms/lexicon/types.ts';

const SOURCES = ['corpus', 'nikl', 'written', 'left-out'] as const;
const ROW =
  /^([가-힣]+(?: [가-힣]+)*)\t([A-Za-z0-9.][\w .+#/&'|-]*)\t(|name|homograph|name homograph)\t([a-z-]+)$/;

export interface SourceEntry extends Loanword {
  readonly source: (typeof SOURCES)[number];
}

/** The lines of a reviewed list, without comments. */
export function readList(path: string): string[] {
  return readFileSync(assetPath(`lexicon/${path}`), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'));
}

export function parseEntry(line: string): SourceEntry {
  const [, hangul, readings = '', marks = '', sourceName] = ROW.exec(line) ?? [];
  const [first, ...others] = readings.split('|');
  const source = SOURCES.find((name) => name === sourceName);
  if (!hangul || !first || others.includes('') || !source)
    throw new Error(`Not a lexicon entry: ${JSON.stringify(line)}`);
  return {
    hangul,
    english: [first, ...others],
    isName: marks.includes('name'),
    isHomograph: marks.includes('homograph'),
    source,
  };
}

export function sourceEntries(): SourceEntry[] {
  return readdirSync(assetPath('lexicon/loanwords'))
    .sort()
    .flatMap((file) => readList(`loanwords/${file}`))
    .map(parseEntry);
}

/** What was known before the left-out sites were read. */
export function entriesWithoutLeftOut(): SourceEntry[] {
  return sourceEntries().filter(({ source }) => source !== 'left-out');
}
