import { englishKey } from '../../../base/english-key.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { jamoDistance } from '../../../terms/typos.ts';
import { isRow, type Passage } from '../passages.ts';
import { formsOf, hasHangul } from './cells.ts';
import { areOneTerm } from './tables.ts';
import type { Row, Table } from './types.ts';

/** 메서드 (not 메소드), and 메서드(메소드 ❌). */
const BRACKETED =
  /(?<=^|[,:;] )([^,:;()→=>]{1,30})\((?:(?:not|never|❌) ?([^()]{1,40})|([^()]{1,40}?) ?(?:[❌✗✘✕✖×]| X|금지|아님))\)/gu;
/** '메소드' 아닌 '메서드'. */
const QUOTED = /["'“‘`]([가-힣 ]{1,20})["'”’`][이가]? (?:아닌|아니라) ["'“‘`]([가-힣 ]{1,20})["'”’`]/g;
const WRONG_EXAMPLES = /^(?:틀린|잘못된|나쁜) (?:예시?|표기): (.+)/;
const RIGHT_EXAMPLES = /^(?:(?:올바른|바른|맞는|좋은) (?:예시?|표기)|예시?): (.+)/;
const MAX_SLIPS = 2;

/** Two spellings of one word. Where a sentence sets those against each other, it can only be about spelling. */
function areAlike(one: string, other: string, lexicon: Lexicon): boolean {
  if (one === other || !hasHangul(one) || !hasHangul(other)) return false;
  const [first, second] = [englishKey(one), englishKey(other)];
  const isSlip =
    Math.min(first.length, second.length) > 1 &&
    !(lexicon.lookup(one) && lexicon.lookup(other)) &&
    (lexicon.lookup(one) ?? lexicon.lookup(other)) !== undefined &&
    jamoDistance(first, second) <= MAX_SLIPS;
  return first === second || isSlip || areOneTerm(one, other, lexicon);
}

function correctionsIn({ text, line }: Passage, next: Passage | undefined, lexicon: Lexicon): Row[] {
  const bracketed = [...text.matchAll(BRACKETED)].map(([, wanted = '', before, after = '']) => [
    before ?? after,
    wanted,
  ]);
  const quoted = [...text.matchAll(QUOTED)].map((match) => match.slice(1));
  const rights = formsOf(RIGHT_EXAMPLES.exec(text)?.[1] ?? '');
  const wrongs = rights.length > 0 ? formsOf(WRONG_EXAMPLES.exec(next?.text ?? '')?.[1] ?? '') : [];
  const listed = wrongs.flatMap((wrong) => rights.map((right) => [wrong, right]));
  const isSure = (cells: readonly string[]): boolean =>
    areAlike(formsOf(cells[0] ?? '')[0] ?? '', formsOf(cells[1] ?? '')[0] ?? '', lexicon);
  // Several brackets in one line are a list of rules, whatever their words.
  return [
    ...bracketed.filter((cells) => bracketed.length > 1 || isSure(cells)),
    ...[...quoted, ...listed].filter(isSure),
  ].map((cells) => ({ line, cells }));
}

/** The wrong and right forms that sentences name in passing. Such a sentence may say more, and is read as prose too. */
export function correctionTables(passages: readonly Passage[], lexicon: Lexicon): Table[] {
  return passages.flatMap((passage, index) => {
    const rows = isRow(passage.text) ? [] : correctionsIn(passage, passages[index + 1], lexicon);
    const header = { line: passage.line, cells: ['avoid', 'use'] };
    return rows.length > 0 ? [{ header, rows, context: passage.context }] : [];
  });
}
