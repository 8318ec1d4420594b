import { cellsOf } from '../passages.ts';
import { claim, leanOf, reversed, signed, type Claim } from './claims.ts';
import { has, NEGATIONS, SCRIPTS } from './clauses.ts';
import { answerOf, columnOf, type Column } from './columns.ts';
import { formsIn } from './forms.ts';
import { phrasesOf } from './phrases.ts';
import { statementOf } from './statements.ts';
import { isForm, tokenize, type Token } from './tokens.ts';
import type { GuideQuery } from '../types.ts';

/** The form that a cell lists, as opposed to one that it uses in a sentence. */
function listedForm(tokens: readonly Token[]): Token | undefined {
  const isAlone = (token: Token): boolean =>
    token.alone || tokens.length === 1 || has(tokens, ...SCRIPTS, 'spell');
  return tokens.find((token) => isForm(token) && isAlone(token));
}

/** A lint pattern such as `/[듀튜]토리얼/` stands for the word that it matches. */
function spellOut(cell: string, { hangul }: GuideQuery): string {
  return cell.replace(/\/((?:[가-힣]|\[[가-힣]+\])+)\//g, (_, pattern: string) =>
    new RegExp(`^${pattern}$`).test(hangul) ? hangul : '',
  );
}

export interface RowReading {
  readonly claims: readonly Claim[];
  /** The word in the row's first column that holds it. */
  readonly subject: Token | undefined;
  readonly tokens: readonly Token[];
}

interface Cell extends Column {
  readonly text: string;
  readonly tokens: readonly Token[];
  readonly form: Token | undefined;
}

function readCells(row: string, header: string, word: GuideQuery): Cell[] {
  const headers = cellsOf(header);
  const cells = cellsOf(row).map((text, index) => ({ ...columnOf(headers[index] ?? ''), text }));
  // Example sentences side by side show a rule only where they differ in the word's form.
  const [wanted, banned] = ['wanted', 'banned'].map((side) =>
    cells.map(({ purpose, text }) => (purpose === side ? formsIn(text, word) : '')).join(''),
  );
  const differ = wanted && banned && wanted !== banned;
  return cells.map((cell) => {
    const tokens = phrasesOf(spellOut(cell.text, word), word);
    const form = listedForm(tokens) ?? (differ ? tokenize(cell.text, word).find(isForm) : undefined);
    return { ...cell, tokens, form: cell.purpose === 'note' ? undefined : form };
  });
}

function cellClaims(cell: Cell, cells: readonly Cell[], subject: Token): Claim[] {
  const { text, tokens, form, purpose, rule } = cell;
  const isOutcome =
    purpose === 'wanted' || (purpose === 'korean' && !cells.some((other) => other.purpose === 'wanted'));
  const answer = answerOf(text);
  if (answer !== 0 && cell.isQuestion)
    return [
      claim(
        signed(cell.asked?.lean ?? leanOf(subject), purpose === 'banned' && !cell.asked ? -answer : answer),
        'outcome',
      ),
    ];
  if (tokens.length === 1 && has(tokens, 'good', 'bad') && !isOutcome)
    return [claim(signed(leanOf(subject), has(tokens, 'good') ? 1 : -1), 'listed')];
  if (
    has(tokens, ...SCRIPTS, ...NEGATIONS, 'yes', 'no') ||
    (purpose === 'note' && has(tokens, 'spell', 'write'))
  ) {
    // A long note gives the rule for some other sense of the word.
    const stated = statementOf(tokens, isForm, subject).claims.filter(({ strays }) => strays < 3);
    return [
      ...reversed(stated, purpose === 'banned'),
      ...(form && isOutcome ? [claim(leanOf(form), 'pair')] : []),
    ];
  }
  const isBanned = cells.some((other) => other.purpose === 'banned' && other.form?.kind === 'H');
  if (!form) {
    if (!isOutcome || !/^[가-힣]/.test(text)) return [];
    return [isBanned || subject.kind === 'H' ? claim('neither', 'replaced') : claim('hangul', 'native')];
  }
  const isSideBySide = cells.every((other) => other === cell || (!other.form && other.purpose !== 'korean'));
  if (rule && cell.isList && isSideBySide) return [claim(rule.lean, 'column')];
  if (isOutcome)
    return [
      isBanned && form.kind === 'V'
        ? claim('neither', 'column')
        : claim(leanOf(form), purpose === 'wanted' ? 'column' : 'pair'),
    ];
  return purpose === 'banned' && form.kind !== 'V' ? [claim(signed(leanOf(form), -1), 'banned')] : [];
}

/** Under headers that say nothing, the right cell of two is taken for the left one's spelling. */
function neighbourClaims(cells: readonly Cell[]): Claim[] {
  const [left, right] = cells.slice(cells.findIndex(({ form }) => form));
  if (cells.length > 2 && !cells.some(({ purpose }) => purpose === 'source')) return [];
  if (!left?.form || !right?.form || left.form.quoted || right.purpose === 'reading') return [];
  return [
    claim(leanOf(right.form), right.form.kind === 'E' && left.form.kind !== 'E' ? 'reversedPair' : 'pair'),
  ];
}

export function readRow(row: string, header: string, word: GuideQuery): RowReading {
  const cells = readCells(row, header, word);
  const subject = cells.find(({ form, purpose }) => form && purpose !== 'reading')?.form;
  const tokens = cells.flatMap((cell) => cell.tokens);
  if (!subject) return { claims: [], subject, tokens };
  const claims = cells.flatMap((cell) => cellClaims(cell, cells, subject));
  return { claims: claims.length > 0 ? claims : neighbourClaims(cells), subject, tokens };
}
