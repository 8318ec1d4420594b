import type { Edit } from './apply.ts';

const REACH = 64;

/** Syntax in some dialect wherever it stands, and blanks that would move to the edge of a line or an emphasis. */
const MARKUP = /[*|<>{}[\]`\\$~^"@\p{Cc}\u2028\u2029]|==|%%|\+\+\w|(?:^|\s)[_#]|_(?:\s|$)|^\s|\s$/u;

/** To some parsers, any word right after a colon, emoji and all, is already the name of a directive. */
const IN_DIRECTIVE = /:(?![_-])[\p{L}\p{M}\p{N}\u{10000}-\u{10FFFF}_-]*$/u;

/** The value of an attribute, which an apostrophe would end. */
const IN_SINGLE_QUOTES = /='[^']*$/;

/** Syntax that a word forms with its neighbours, in dialects that the parser does not speak. */
const FORMED = [
  /:[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*/gu, // directive or emoji
  /&#?\w+;/g, // entity
  /<[/!?]?[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*/gu, // tag
  /(?<!\w)[@#$\\^][\w-]+|@[\w-]+/g, // mention, hashtag, variable, TeX command or block id
  /\w(?:@\w|:\/\/)|www\./gi, // e-mail address or URL
  /^(?:import|export)(?=[\s{*"']|$)/gm, // MDX module code
];
/** Linkifiers take a dotted name for a host. Inside a replacement, only common endings count: `Node.js` is none. */
const DOTTED = /[\p{L}\p{N}]\.[A-Za-z]{2}/gu;
const HOST = /\w\.(?:com|net|org|edu|gov|biz|info|io|dev|app|ai|co|kr|me|sh)\b/;

/** Whether an edit could read as syntax, by its own text or with what stands around it. */
export function isHazard(source: string, { start, end, text }: Edit): boolean {
  if (MARKUP.test(text) || HOST.test(text)) return true;
  const before = source.slice(Math.max(0, start - REACH), start).normalize();
  if (IN_DIRECTIVE.test(before) || (text.includes("'") && IN_SINGLE_QUOTES.test(before))) return true;
  const edited = before + text + source.slice(end, end + REACH).normalize();
  const from = before.length;
  const to = from + text.length;
  const matches = (pattern: RegExp, test: (start: number, end: number) => boolean): boolean => {
    // `matchAll` would copy the pattern each time.
    pattern.lastIndex = 0;
    for (let found = pattern.exec(edited); found && found.index < to; found = pattern.exec(edited))
      if (pattern.lastIndex > from && test(found.index, pattern.lastIndex)) return true;
    return false;
  };
  return (
    FORMED.some((pattern) => matches(pattern, () => true)) ||
    matches(DOTTED, (first, last) => first < from || last > to)
  );
}
