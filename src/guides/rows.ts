import { claim, signed, type Claim } from './claims.ts';
import { has, NEGATIONS, SCRIPTS } from './clauses.ts';
import { phrasesOf } from './phrases.ts';
import { labelOf } from './labels.ts';
import { statementOf } from './statements.ts';
import { isForm, tokenize, type Token } from './tokens.ts';
import type { GuideQuery } from './types.ts';

export const isRow = (text: string): boolean => text.startsWith('| ') && text.endsWith(' |');
export const rowOf = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '¦')).join(' | ')} |`;
export const cellsOf = (row: string): string[] =>
  row
    .slice(1, -1)
    .split('|')
    .map((cell) => cell.trim());

type Column = 'wanted' | 'banned' | 'korean' | 'source' | 'reading' | 'note' | 'unknown';

const NAMED_COLUMNS: readonly (readonly [Column, RegExp])[] = [
  ['reading', /읽|발음|pronunc|reading|read as/i],
  [
    'note',
    /비고|설명|이유|사유|근거|메모|참고|뜻|의미|정의|논의|출처|예문|분류|기본값|note|desc|reason|why|comment|meaning|definition|remark|default/i,
  ],
  [
    'banned',
    /정규|패턴|(?:^|\s|수정|변경|교정)전$|이전|기존|현행|예전|초안|before|pattern|as-is|^old|^from$|instead of|대신$|말고$/i,
  ],
  [
    'wanted',
    /(?:^|\s|수정|변경|교정)후$|이후|현재|개정|결정|최종|우리(?!말)|after|to-be|^new|^to$|^do$|target|house|\bour\b|decision|instead$/i,
  ],
];

export function columnOf(header: string): Column {
  const tokens = phrasesOf(header);
  const { sign } = labelOf(tokens);
  const named = NAMED_COLUMNS.find(([, pattern]) => pattern.test(header))?.[0];
  if (named) return named;
  if (/^(?:no\.?|#|번호)$/i.test(header)) return 'note';
  if (sign !== 0) return sign > 0 ? 'wanted' : 'banned';
  if (has(tokens, 'en') || /^en$/i.test(header)) return 'source';
  if (has(tokens, 'ko', 'translate') || /^k[or]$/i.test(header)) return 'korean';
  if (/표기|spelling|form/i.test(header) || has(tokens, 'change')) return 'wanted';
  return has(tokens, 'terms', 'spell') || /source|개념|항목|대상|concept/i.test(header)
    ? 'source'
    : 'unknown';
}

function answerOf(cell: string): number {
  if (/^(?:[oy✅✔✓☑⭕○◯👍]\uFE0F?|yes|true|예|네|함|허용|가능|권장|사용|ok|allowed)$/iu.test(cell)) return 1;
  return /^(?:[xn❌✖✗✘×✕🚫⛔👎]\uFE0F?|no|never|false|아니[오요]|안 ?함|금지|불가|비권장|지양|banned|forbidden)$/iu.test(
    cell,
  )
    ? -1
    : 0;
}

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

export function readRow(row: string, header: string, word: GuideQuery): RowReading {
  const headers = cellsOf(header);
  const all = cellsOf(row).map((text, index) => {
    const title = headers[index] ?? '';
    return {
      text,
      title,
      column: columnOf(title),
      tokens: phrasesOf(spellOut(text, word), word),
      forms: tokenize(text, word).filter(isForm),
    };
  });
  // Example sentences side by side show a rule only where they differ in the word's form.
  const shown = (column: Column): string =>
    all
      .filter((cell) => cell.column === column)
      .flatMap(({ forms }) => forms.map(({ kind }) => kind))
      .join();
  const differ = shown('wanted') !== '' && shown('banned') !== '' && shown('wanted') !== shown('banned');
  const cells = all.map((cell) => ({
    ...cell,
    form: cell.column === 'note' ? undefined : differ ? cell.forms[0] : listedForm(cell.tokens),
  }));
  const subject = cells.find(({ form, column }) => form && column !== 'reading')?.form;
  const tokens = cells.flatMap((cell) => cell.tokens);
  if (!subject) return { claims: [], subject, tokens };

  const claims: Claim[] = [];
  const isBanned = cells.some(({ form, column }) => column === 'banned' && form?.kind === 'H');
  const isRanked = cells.some(({ column }) => column === 'wanted');
  for (const { text, title, column, form, tokens: words } of cells) {
    const titleTokens = phrasesOf(title);
    const { rule } = labelOf(titleTokens.filter(({ kind }) => kind !== 'either'));
    const lean = form?.kind === 'E' ? 'english' : 'hangul';
    const isOutcome = column === 'wanted' || (column === 'korean' && !isRanked);
    const answer = answerOf(text);
    if (answer !== 0 && (rule || has(titleTokens, 'translate', 'good', 'bad', 'use'))) {
      const asked =
        rule?.lean ??
        (has(titleTokens, 'translate') ? 'hangul' : subject.kind === 'E' ? 'english' : 'hangul');
      claims.push(
        claim(
          signed(asked, column === 'banned' && !rule ? -answer : answer),
          rule || column !== 'note' ? 'outcome' : 'judged',
        ),
      );
    } else if (words.length === 1 && has(words, 'good', 'bad') && !isOutcome && text.length > 1) {
      claims.push(
        claim(signed(subject.kind === 'E' ? 'english' : 'hangul', has(words, 'good') ? 1 : -1), 'listed'),
      );
    } else if (
      has(words, ...SCRIPTS, ...NEGATIONS, 'yes', 'no') ||
      (column === 'note' && has(words, 'spell', 'write'))
    ) {
      // A long note gives the rule for some other sense of the word.
      const stated = statementOf(words, isForm, subject).claims.filter(({ strays }) => strays < 3);
      claims.push(
        ...stated.map((found) => (column === 'banned' ? { ...found, lean: signed(found.lean, -1) } : found)),
      );
      if (form && isOutcome) claims.push(claim(lean, 'pair'));
    } else if (
      form &&
      rule &&
      has(titleTokens, 'write', 'keep', 'terms', ...NEGATIONS) &&
      cells.filter((cell) => cell.form).length === 1 &&
      cells.every((cell) => cell.column !== 'korean' || cell.title === title)
    )
      claims.push(claim(rule.lean, 'column'));
    else if (form && isOutcome)
      claims.push(
        isBanned && form.kind === 'V'
          ? claim('neither', 'column')
          : claim(lean, column === 'wanted' ? 'column' : 'pair'),
      );
    else if (form && column === 'banned' && form.kind !== 'V') claims.push(claim(signed(lean, -1), 'banned'));
    else if (isOutcome && /^[가-힣]/.test(text))
      claims.push(
        isBanned || subject.kind === 'H' ? claim('neither', 'replaced') : claim('hangul', 'native'),
      );
  }
  const [first, second] = cells.filter(({ form, column }) => form && column !== 'reading');
  if (
    claims.length === 0 &&
    first &&
    second &&
    cells.indexOf(second) === cells.indexOf(first) + 1 &&
    !first.form?.quoted
  )
    claims.push(
      second.form?.kind === 'E'
        ? claim('english', first.form?.kind === 'E' ? 'pair' : 'reversedPair')
        : claim('hangul', 'pair'),
    );
  return { claims, subject, tokens };
}
