import { matchAt, matchEnd } from '../../base/match.ts';
import { HANGUL, type Page } from '../page.ts';
import { codeSpan, markup, opaque, readsAs, type Construct } from '../construct.ts';

const ESCAPE = /\\[!-/:-@[-`{-~]/y;

export function readEscape(page: Page, at: number): Construct | undefined {
  const next = page.text.charAt(at + 1);
  if (next === '\n' || next === '\r') return markup(at, at + 1);
  return matchEnd(ESCAPE, page.text, at) < 0 ? undefined : readsAs(at, at + 2, next);
}

const ENTITY = /&(?:#(\d{1,7})|#[xX]([\da-fA-F]{1,6})|([A-Za-z][A-Za-z\d]{1,31}));/y;

/** The entities that bear on where words, sentences and quotations end. The others are opaque. */
const NAMED = new Map(
  Object.entries({
    amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", lpar: '(', rpar: ')', vert: '|',
    nbsp: ' ', ensp: ' ', emsp: ' ', thinsp: ' ', shy: '', zwj: '', zwnj: '', ZeroWidthSpace: '',
    lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', laquo: '«', raquo: '»',
    ndash: '–', mdash: '—', hellip: '…', middot: '·', larr: '←', rarr: '→', times: '×', copy: '©',
  }),
); // prettier-ignore

export function readEntity(page: Page, at: number): Construct | undefined {
  const [whole, decimal, hex, name] = matchAt(ENTITY, page.text, at) ?? [];
  if (whole === undefined) return undefined;
  const end = at + whole.length;
  const reads = name === undefined ? character(Number(decimal ?? `0x${hex}`)) : NAMED.get(name);
  return reads === undefined ? opaque(at, end) : readsAs(at, end, reads);
}

function character(code: number): string | undefined {
  const isText = code >= 0x20 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
  return isText ? String.fromCodePoint(code).normalize() : undefined;
}

/** A code span where the parser looked for none, as in an HTML block. */
export function readBackticks(page: Page, at: number): Construct {
  const start = matchEnd(/`+/y, page.text, at);
  const ticks = page.text.slice(at, start);
  const close = page.find(ticks, start);
  const isSpan = close >= 0 && close < page.nextMark;
  return isSpan ? codeSpan(page.source, at, close + ticks.length) : readsAs(at, start, ticks);
}

const DOUBLED = /\*{2,}|~~|(?<![\s=])==(?!=)|(?<![=!])==(?![\s=])/y;
const WRAPPED = new RegExp(
  `(?<![\\w${HANGUL}*])(__?|\\*)(?![\\s_*])[^_*\\r\\n]{1,500}(?<!\\s)(?=\\1(?!\\w))`,
  'y',
);

/** Emphasis that a particle keeps from closing (`**값(x)**을`, `_값_은`), and `==highlights==`. */
export function readEmphasis(page: Page, at: number): Construct | undefined {
  if (at === page.closerAt) return markup(at, matchEnd(/__?|\*/y, page.text, at));
  const doubledEnd = matchEnd(DOUBLED, page.text, at);
  if (doubledEnd >= 0) return markup(at, doubledEnd);
  const [wrapped, delimiter] = matchAt(WRAPPED, page.text, at) ?? [];
  if (wrapped === undefined || delimiter === undefined) return undefined;
  page.closerAt = at + wrapped.length;
  return markup(at, at + delimiter.length);
}

const ARGUMENT = /(?<=\w)=(?:"[^"\r\n]{0,500}"|'[^'\r\n]{0,500}')/y;

/** The value in `name="value"`, whatever plugin reads it. */
export function readArgument(page: Page, at: number): Construct | undefined {
  const end = matchEnd(ARGUMENT, page.text, at);
  return end < 0 ? undefined : opaque(at, end);
}
