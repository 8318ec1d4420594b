// Makes Markdown of what a hosted blog gives: HTML source, or text copied from a page. No word moves, so an edit fits both.
import { frontMatterOf } from '../../src/markdown/front-matter.ts';
import { HAS_HANGUL } from '../../src/markdown/page.ts';

/** A fence or a template's tag: whoever writes these has marked their code. */
const MARKS_CODE = /^[ \t>]*(?:```|~~~|\{%|\{\{[<%])/m;
/** Editors on the web leave these where a space was typed, or a line was empty. As spaces, an indent would make code. */
const ODD_SPACE = /^([ \t\u00A0]+(?=[^\s\u200B]))|\u00A0|(?<!\p{L})\u200B|\u200B(?!\p{L})/gmu;
const HTML = /^\s*<(?:!doctype|[a-z][a-z\d]*[\s/>]|!--[^>]*>\s*<)/i;
/** HTML may have a whole post on one line. */
const HTML_LINE = /(?<=\n|<br ?\/?>|<\/(?:p|div|li|td|h\d)>)/i;
const MARKUP_OR_WORD = /(<!--[^>]*>|<\/?[a-z][^<>]*>|&#?\w+;)|\p{L}+/giu;

const LONG_LITERAL = /("""|''')[^]{0,2000}?\1|(?<!\S)\/\*[\s*][^]{0,2000}?\*\/|[=(] ?`$[^`]{0,2000}`/gm;
const STRING_OR_COMMENT = /"[^"]*"|'[^']*'|`[^`]*`|(?:(?<!:)\/\/|\/\*|<!--|\s(?:#|--)).*/g;
const CODE_SIGNS = /[=;{}<>$_@]|\w[([]|^[\w-]+:(?!\/)|^(?:import|from|return|select)\b/i;
/** A comment, an element, a prompt, an assignment, a call or a statement's end, whatever script its names are in. */
const STATEMENT =
  /^(?:\/[/*]|<[a-z/].*>$|\$ \w|(?:[a-z]+ )*[\p{L}\w.]+ ?[-+:]?= ?[^=>]|[\p{L}\w.]*\w\(.*\):?$)|[;{}]$/u;
/** Code beside code. Alone, these may be a heading, an item of a list, a quotation or a label. */
const MAY_BE_CODE = /^(?:\s\s|\t|#|-- |["']|(?:- )?[\w.-]+: )/;
const ENDS_SENTENCE = /[다요까][.?!]+\s*$/;

/** Tags stay, since one may close what another line opened. */
function blanked(code: string): string {
  return code.replace(MARKUP_OR_WORD, (part, markup?: string) =>
    markup?.startsWith('<!') ? part : part.replace(markup ? /[^\t-~]/g : /[^]/g, '0'),
  );
}

function kindOf(line: string): 'code' | 'maybe' | 'prose' {
  if (line === '') return 'prose';
  const bare = line.replace(STRING_OR_COMMENT, (part) => (/^["'`]/.test(part) ? '""' : '')).trim();
  const isKorean = HAS_HANGUL.test(bare);
  if (/^\s*\/[/*]/.test(line) || (!isKorean && CODE_SIGNS.test(bare))) return 'code';
  if (isKorean && ENDS_SENTENCE.test(bare) && !/^(?:#|-- )/.test(bare)) return 'prose';
  if (STATEMENT.test(bare)) return 'code';
  return !isKorean || MAY_BE_CODE.test(line) ? 'maybe' : 'prose';
}

/** `shown` gives a line as its reader sees it. */
function withoutCode(lines: readonly string[], shown: (line: string) => string): string {
  const kinds = lines.map((line) => kindOf(shown(line).normalize().trimEnd()));
  for (const step of [1, -1])
    for (let at = step > 0 ? 0 : lines.length - 1; at in lines; at += step)
      if (kinds[at] === 'maybe' && kinds[at - step] === 'code') kinds[at] = 'code';
  return lines.map((line, at) => (kinds[at] === 'code' ? blanked(line) : line)).join('');
}

/** Markdown would take an indented line of HTML for code, so its indent goes to the end of the line before. */
function outdented(html: string): string {
  return html.replace(/(^|\n)([ \t]+)/g, (_, end: string, indent: string) =>
    end ? indent + end : '\n'.repeat(indent.length),
  );
}

/** Of the same length. Markdown that marks its own code, or has front matter, is left as it is. */
export function asMarkdown(pasted: string): string {
  if (MARKS_CODE.test(pasted) || frontMatterOf(pasted).end > 0) return pasted;
  const text = pasted.replace(ODD_SPACE, (_, indent?: string) => indent ?? ' ');
  if (HTML.test(text)) {
    const shown = (line: string): string =>
      line.replace(MARKUP_OR_WORD, (part, markup) => (part === '&quot;' ? '"' : markup ? '' : part)).trim();
    return outdented(withoutCode(text.split(HTML_LINE), shown));
  }
  return withoutCode(text.replace(LONG_LITERAL, blanked).split(/(?<=\n)/), String);
}

/** The same with its headings as paragraphs, which have no id that an edit could change. */
export function withoutHeadings(source: string): string {
  const { end } = frontMatterOf(source);
  const body = source
    .slice(end)
    .replace(/^[ \t>]*#+(?=[ \t])/gm, (marks) => marks.replaceAll('#', '·'))
    .replace(/(?<=\S ?\n)(?:=+|-+)$/gm, (underline) => ' '.repeat(underline.length))
    .replace(/(?<=<\/?)h[1-6]\b/gi, 'dt');
  return source.slice(0, end) + body;
}
