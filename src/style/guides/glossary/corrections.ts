import { englishKey } from '../../../base/english-key.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { termOf } from '../../../terms/term.ts';
import { jamoDistance } from '../../../terms/typos.ts';
import { cellsOf, isRow, MAX_TEXT, type Passage } from '../passages.ts';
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
/** 붙여 쓴다: 웹사이트, 데이터베이스. */
const SPACED = /(?:(붙여|as one word|no spaces?)|띄어)(?:(?!않|말|금지)[^:]){0,12}: ([가-힣, ]+)\.?$/;
/** 메서드 (O) / 메소드 (X). */
const MARKED = /([가-힣][가-힣 ]{0,20}?) ?(?:(\([Oo○]\)|[✅⭕○])|\([Xx×]\)|[❌✕×])/gu;
/** "key는 키, value는 값으로 번역한다", and "Translate key as 키 and value as 값". */
const PAIR_LISTS = [
  /(?<=^|, )([A-Za-z][A-Za-z -]{0,30})[은는] ([가-힣][가-힣 ]{0,20}?)(?:으?로)?(?=, | (?:번역[한합]|옮[긴깁]|통일[한합])[가-힣]*\.?$)/g,
  /(?<=^(?:always )?translate |, (?:and )?| and )(?!and )([a-z][a-z -]{0,30}) (?:as|to) ([가-힣][가-힣 ]{0,20}?)(?=,| and |\.?$)/gi,
];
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

/** The pairs of a sentence that does nothing but translate several terms, one of them as the lexicon does. */
function pairsListedIn(text: string, lexicon: Lexicon): string[][] {
  const plain = text.replace(/["'“”‘’`*]/g, '');
  const isKnown = ([english = '', korean = '']: readonly string[]): boolean =>
    termOf(english, lexicon).forms.some((form) => korean.split(' ').includes(form.text));
  return PAIR_LISTS.flatMap((pattern) => {
    const pairs = [...plain.matchAll(pattern)].map((match) => match.slice(1));
    const rest = plain.replace(pattern, '');
    const isWhole = /^[, ]*(?:번역|옮|통일)[가-힣]*\.?$|^(?:always )?translate(?:[ ,.]|and)*$/i.test(rest);
    return isWhole && pairs.length > 1 && pairs.some(isKnown) ? pairs : [];
  });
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
  const marks = [...text.matchAll(MARKED)];
  const marked = marks.flatMap(([, wrong = '', isRight]) =>
    isRight ? [] : marks.filter((other) => other[2]).map(([, right = '']) => [wrong, right]),
  );
  const [, isSolid, examples = ''] = SPACED.exec(text) ?? [];
  const spaced = formsOf(examples).filter((form) => form.includes(' ') === !isSolid);
  // Several brackets in one line are a list of rules, whatever their words.
  return [
    ...bracketed.filter((cells) => bracketed.length > 1 || isSure(cells)),
    ...pairsListedIn(text, lexicon),
    ...[...quoted, ...listed, ...marked].filter(isSure),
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
    const header = { line: passage.line, cells: ['term', 'use'] };
    return rows.length > 0 ? [{ header, rows, context: passage.context }] : [];
  });
}
