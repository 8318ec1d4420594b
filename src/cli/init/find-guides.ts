import { GateError } from '../../base/message.ts';
import { type Contents, contentsOf } from '../../style/guides/glossary/glossary.ts';
import { sentenceEntries } from '../../style/guides/prose/advice.ts';
import type { GuideReader } from '../../style/guides/types.ts';
import { isDated, isKorean, isOurs, type Page } from './content.ts';

export const NAMES_A_GUIDE =
  /style[-_ ]?guide|(?:^|[/_-])(?:style|writing|wording|terms)\.|writ(?:ing|ers?)[-_ ]?(?:guide|rule|style)|glossary|terminology|(?:^|\/)\.?prh\.|translati(?:on|ng)|locali[sz]ation|[il]1[08]n[-_ ]guide|용어|표기|문체|글쓰기|(?:번역|한글화|작성|스타일) ?(?:가이드|규칙|지침|안내|원칙)/i;
/** Where a project talks to its writers, among other things. */
const FOR_CONTRIBUTORS = /^(?:\.github|wiki)\/|(?:^|\/)(?:[A-Z_-]{5,}(?:[._-][\w-]+)?|contributing)\.\w+$/;

/** A site's own messages, such as `locales/ko/translation.json` and the terms of service, pair English with Korean too. */
const UI_STRINGS = /\/(?:translations?|locali[sz]ation|terms)\.(?:json|ya?ml)$/i;
const POST_PATH = /(?:^|\/)_?(?:posts?|blog|drafts|articles|news)\/|(?:19|20)\d\d[-/]\d\d/i;
const TITLE = /^(?:title[ \t]*[:=]|# )(.{1,80})/m;

/** Ways to say which script a word is written in. */
const RULES = [
  /외래어|음차|음역|병기|transliterat|loanword/i,
  /(?:영어|영문|원어|원문|한글|한국어|우리말)(?:으?로만?|[을를]? 그대로|[을를]) ?(?:[쓰쓴씁써적둔둡두남]|표기|통일|유지)|원어[를로] (?:그대로 )?사용/,
  /(?:번역|한글화)하지 ?(?:않|말)|[`'"’”](?:\(으\)|으)?로 (?:번역|표기|통일)/,
  /[가-힣][`'"’”*]? (?:대신|말고|→) [`'"‘“*]?[a-z][\w -]*[`'"’”*]?(?:으?로|[을를]|이?라고) (?:[쓰쓴씁써적]|표기)/i,
  /\b(?:write|keep|leave|spell|stay)s?\b.{0,60}\bin (?:english|hangul)\b/i,
];
const MIN_GLOSSARY = 2;

/** A post about style guides is dated, and a guide is not. */
function isPost(page: Page): boolean {
  return POST_PATH.test(page.path) || isDated(page);
}

export function contentsIn(page: Page, reader: GuideReader): Contents {
  try {
    return contentsOf(page, reader, () => {});
  } catch (error) {
    if (error instanceof GateError) return { entries: [], prose: [] };
    throw error;
  }
}

/**
 * The pages whose name promises rules on wording and whose text has some. A guide is never checked, so a page
 * that only has the name (a style guide for code, a glossary of definitions) must not be taken for one.
 */
export function findGuides(pages: readonly Page[], reader: GuideReader): string[] {
  function isGuide(page: Page): boolean {
    const title = TITLE.exec(page.source)?.[1]?.normalize('NFC') ?? '';
    const isNamed = NAMES_A_GUIDE.test(page.path) || NAMES_A_GUIDE.test(title);
    if (!(isNamed || FOR_CONTRIBUTORS.test(page.path)) || isPost(page) || UI_STRINGS.test(page.path))
      return false;
    const { entries, prose } = contentsIn(page, reader);
    const rules = prose.filter(({ text }) => RULES.some((rule) => rule.test(text)));
    if (!isNamed) return rules.length >= 2;
    return (
      rules.length > 0 || entries.length >= MIN_GLOSSARY || sentenceEntries(prose, reader.lexicon).length > 0
    );
  }
  return pages.filter((page) => isOurs(page) && isKorean(page) && isGuide(page)).map(({ path }) => path);
}
