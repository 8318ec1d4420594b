import { matchAt } from '../../base/match.ts';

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
