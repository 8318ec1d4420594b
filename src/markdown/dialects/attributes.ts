import { matchAt } from '../../base/match.ts';
import { type Caption, type Construct, opaque } from '../construct.ts';
import { HAS_HANGUL, type Page } from '../page.ts';

const NO_TRANSLATION =
  /(?<![\w:-])translate\s*=\s*\{?["']?no\b|(?<![\w-])class(?:Name)?\s*=\s*\{?(?:["'][^"']{0,500}?)?(?<![\w-])notranslate(?![\w-])|[\s{:]\.notranslate(?![\w-])/i;
/** A component's `lang` may as well name a programming language, or pick a tab. */
const OTHER_LANGUAGE =
  /^<[A-Z].*\slang\s*=\s*\{?["']?en\b|^(?!<[A-Z]).*[\s{:]lang\s*=\s*\{?["']?(?!kor?\b)[a-z]{2,3}\b/s;
const ATTRIBUTE_LIST = /\{[^{}\r\n]{1,500}\}/y;

/** Whether a tag or an attribute list marks its text as not to be translated, or as not Korean. */
export function keepsAsWritten(attributes: string): boolean {
  return NO_TRANSLATION.test(attributes) || OTHER_LANGUAGE.test(attributes);
}

/** The end of such an attribute list at `at`, as in `[text]{lang=en}`, or -1. */
export function keepingListEnd(source: string, at: number): number {
  const list = source[at] === '{' ? matchAt(ATTRIBUTE_LIST, source, at)?.[0] : undefined;
  return list !== undefined && keepsAsWritten(list) ? at + list.length : -1;
}

/** `![alt][]` and `![alt]` are not among these: their text is also their target. */
const IMAGE = /^!\[(.*)\](?:\[[^[\]]+\]|\((.*?)(?:\s"([^"\\]*)"\s*)?\))$/ds;
/** Editors put the file's name where the alt text goes. */
const FILE_NAME = /\.(?:png|jpe?g|gif|svg|webp|avif)\s*$/i;

/** An image, whose alt text and title a reader may get. */
export function image(source: string, start: number, end: number): Construct {
  const written = source.slice(start, end);
  const found = HAS_HANGUL.test(written) ? IMAGE.exec(written) : null;
  const captions = [1, 3].flatMap((group): Caption[] => {
    const [text = '', [from, to] = [0, 0]] = [found?.[group], found?.indices?.[group]];
    return HAS_HANGUL.test(text) && !FILE_NAME.test(text) ? [{ start: start + from, end: start + to }] : [];
  });
  return captions.length > 0 ? { ...opaque(start, end), captions } : opaque(start, end);
}

const ATTRIBUTE = /(?<![^\s{])([^\s="'{}]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const SHOWN = /^(?:alt|caption|fig-alt|fig-cap|aria-label)$/;
/** Elsewhere a title or a label may be an id, a file's name or the title of another page. */
const SHOWN_BY_TAB = /^(?:label|title|header)$/;
const TAB = /^[<{%\s-]*(?:\w*Tab(?:Item|Pane|Panel)?|tab(?:-item)?|Tabs\.\w+)\s/;
const FIGURE = /^[<{%\s-]*(?:figure|img|image)\s/i;

/** A tag, a shortcode or a list of attributes, with those of its values that a reader sees. */
export function withCaptions(page: Page, tag: Construct): Construct {
  const written = page.source.slice(tag.start, tag.end);
  if (!HAS_HANGUL.test(written) || keepsAsWritten(written) || written.includes('\\"')) return tag;
  const isTab = TAB.test(written);
  const captions: Caption[] = [];
  for (const { 0: whole, 1: name = '', 2: doubled, 3: single, index } of written.matchAll(ATTRIBUTE)) {
    const value = doubled ?? single ?? '';
    const isShown =
      SHOWN.test(name) || (isTab ? SHOWN_BY_TAB.test(name) : name === 'title' && FIGURE.test(written));
    if (!isShown || FILE_NAME.test(value)) continue;
    const end = tag.start + index + whole.length - 1;
    // A tab with no value of its own is chosen, and kept in step with others, by its label.
    const isKey =
      isTab &&
      !/\s(?:value|id|key)=/.test(written) &&
      page.findEnd('\\s(?:syncKey|groupId|default\\w*)=', 0) >= 0;
    captions.push({ start: end - value.length, end, lock: isKey ? 'link-target' : undefined });
  }
  return captions.length > 0 ? { ...tag, captions } : tag;
}
