import { matchAt, matchEnd } from '../../base/match.ts';
import { HAS_HANGUL, type Page } from '../page.ts';
import { opaque, type Construct } from '../construct.ts';

const DOLLARS = /\$((?:[^$`\\]|\\[^]){1,2000})\$/y;
const TEX = /\\[A-Za-z]|[_^]\{/;

export function readDollar(page: Page, at: number): Construct | undefined {
  if (page.text[at + 1] === '$') return readPair(page, at, '$$');
  const [whole, formula] = matchAt(DOLLARS, page.text, at) ?? [];
  if (whole === undefined || formula === undefined) return undefined;
  const end = at + whole.length;
  return TEX.test(formula) || !isMoneyOrVariable(formula, page.text.charAt(end))
    ? opaque(at, end)
    : undefined;
}

/** `$5와 $10`, `5$와 10$` and `$HOME과 $PATH` have prose between their dollar signs. */
function isMoneyOrVariable(between: string, after: string): boolean {
  if (!HAS_HANGUL.test(between)) return /\d/.test(after);
  if (/[\w{]/.test(after)) return true;
  if (/[=^]/.test(between)) return false;
  return /^[\s\d]|[\s(]$|\s\d[\d,.]*$/.test(between);
}

/** `$$` and Obsidian's `%%`. Only one that starts or ends its line may close in another block. */
export function readPair(page: Page, at: number, delimiter: string): Construct | undefined {
  const close = page.text.startsWith(delimiter, at) ? page.find(delimiter, at + 2) : -1;
  if (close < 0) return undefined;
  const mayRunOn = page.startsLine(at) || matchEnd(/[ \t]*$/my, page.source, at + 2) >= 0;
  return close < page.leaf.end || mayRunOn ? opaque(at, close + 2) : undefined;
}

const TEX_OPENER =
  /\\\\?[([]|\\begin\{(?:align(?:ed|at)?|array|cases|eqnarray|equation|gather|multline|split|[bpv]?matrix)\*?\}/y;
const FORMULA = /\\[A-Za-z]|(?<!\\)[_^=+]|^\s/;

/** A TeX command, and bookdown's `\@ref(label)` and `(\#label)`. */
const COMMAND =
  /\\@ref\([^()\s]{1,200}\)|(?<=\()\\#[^()\s]{1,200}(?=\))|(?<![\w\\])\\[A-Za-z]{2,}(?![\w\\])/y;

export function readCommand(page: Page, at: number): Construct | undefined {
  const end = matchEnd(COMMAND, page.text, at);
  return end < 0 ? undefined : opaque(at, end);
}

/** `\(x\)`, `\[x\]` and environments. Around plain words, the first two are only escaped brackets. */
export function readTex(page: Page, at: number): Construct | undefined {
  const opener = matchAt(TEX_OPENER, page.text, at)?.[0];
  if (opener === undefined) return undefined;
  const start = at + opener.length;
  const close = page.find(opener.replace('(', ')').replace('[', ']').replace('begin', 'end'), start);
  if (close < 0) return undefined;
  if (opener.length > 3) return opaque(at, close + opener.length - 2);
  if (close >= page.leaf.end && page.lineEnd(start) > start) return undefined;
  const isFormula =
    opener.length === 3 || FORMULA.test(page.source.slice(start, Math.min(close, start + 500)));
  return isFormula ? opaque(at, close + opener.length) : undefined;
}
