import { englishKey } from '../../../base/english-key.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { cellsOf, isRow, MAX_TEXT, type Passage } from '../passages.ts';
import { formsOf } from './cells.ts';
import { contrastsIn } from './contrasts.ts';
import { translationsIn } from './translations.ts';
import type { Row, Table } from './types.ts';
import { areAlike } from './vouch.ts';

/** 메서드 (not 메소드), and 메서드(메소드 ❌). */
const BRACKETED =
  /(?<=^|[,:;] )([^,:;()→=>]{1,30})\((?:(?:not|never|❌) ?([^()]{1,40})|([^()]{1,40}?) ?(?:[❌✗✘✕✖×]| X|금지|아님))\)/gu;
const WRONG_EXAMPLES = /^(?:틀린|잘못된|나쁜) (?:예시?|표기): (.+)/;
const RIGHT_EXAMPLES = /^(?:(?:올바른|바른|맞는|좋은) (?:예시?|표기)|예시?): (.+)/;
/** 붙여 쓴다: 웹사이트, 데이터베이스. */
const SPACED = /(?:(붙여|붙임|as one word|no spaces?)|띄어)(?:(?!않|말|금지)[^:]){0,12}: ([가-힣, ]+)\.?$/;
/** 메서드 (O) / 메소드 (X). */
const MARKED = /([가-힣][가-힣 ]{0,20}?) ?(?:(\([Oo○]\)|[✅⭕○])|\([Xx×]\)|[❌✕×])/gu;

function correctionsIn({ text, line }: Passage, next: Passage | undefined, lexicon: Lexicon): Row[] {
  const bracketed = [...text.matchAll(BRACKETED)].map(([, wanted = '', before, after = '']) => [
    before ?? after,
    wanted,
  ]);
  const rights = formsOf(RIGHT_EXAMPLES.exec(text)?.[1] ?? '');
  const wrongs = rights.length > 0 ? formsOf(WRONG_EXAMPLES.exec(next?.text ?? '')?.[1] ?? '') : [];
  const listed = wrongs.flatMap((wrong) => rights.map((right) => [wrong, right]));
  const isSure = (cells: readonly string[]): boolean =>
    areAlike(formsOf(cells[0] ?? '')[0] ?? '', formsOf(cells[1] ?? '')[0] ?? '', lexicon);
  const marks = [...text.matchAll(MARKED)];
  const marked = marks.flatMap(([, wrong = '', isRight]) =>
    isRight ? [] : marks.filter((other) => other[2]).map(([, right = '']) => [wrong, right]),
  );
  const [, isSolid, examples = ''] = SPACED.exec(text.replace(/['"`*]/g, '')) ?? [];
  const spaced = formsOf(examples).filter((form) => form.includes(' ') === !isSolid);
  // Several brackets in one line are a list of rules, whatever their words.
  return [
    ...bracketed.filter((cells) => bracketed.length > 1 || isSure(cells)),
    ...translationsIn(text, lexicon),
    ...contrastsIn(text, lexicon),
    ...[...listed, ...marked].filter(isSure),
    ...spaced.map((form) => [isSolid ? '' : englishKey(form), form]),
  ].map((cells) => ({ line, cells }));
}

/** The wrong and right forms that sentences name in passing. Such a sentence may say more, and is read as prose too. */
export function correctionTables(passages: readonly Passage[], lexicon: Lexicon): Table[] {
  return passages.flatMap((passage, index) => {
    const texts = isRow(passage.text) ? cellsOf(passage.text) : [passage.text];
    const rows = texts.flatMap((text) =>
      correctionsIn({ ...passage, text: text.slice(0, MAX_TEXT) }, passages[index + 1], lexicon),
    );
    const header = { line: passage.line, cells: ['term', 'use', 'note'] };
    return rows.length > 0 ? [{ header, rows, context: passage.context }] : [];
  });
}
