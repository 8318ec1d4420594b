// A rule for titles, slugs or variable names says nothing of a post's sentences.
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { formOf, termsOf } from '../../terms/term.ts';
import type { Passage } from './passages.ts';
import { clausesOf } from './prose/clauses.ts';
import { is, type Token, tokensOf } from './prose/tokens.ts';

const OUTSIDE_SENTENCES = new Set(
  `title heading subtitle slug url link tag hashtag category keyword metadata frontmatter commit branch message
  code comment variable identifier function class file filename folder directory table column log caption image
  figure diagram chart screenshot thumbnail slide button menu label name`.split(/\s+/),
);

function isOutside({ text }: Token, lexicon: Lexicon): boolean {
  const stems = [text, text.replace(/(?:[과와]|명?(?:에서?)?[은는만]?|s)$/, '')];
  const terms = stems.flatMap((stem) => termsOf(formOf(stem, lexicon), undefined, lexicon));
  return /^(?:이름|소제목)/.test(text) || terms.some(({ id }) => OUTSIDE_SENTENCES.has(id.toLowerCase()));
}

/** Whether a heading or a lead-in above a line is about such a place: `## 제목`, 코드 주석은 영어로 단다. */
export function isUnderPlace({ context, title }: Passage, lexicon: Lexicon): boolean {
  return context.some((line) => {
    const tokens = tokensOf(line);
    const words = tokens.filter((token) => is(token, 'word'));
    const isRule = line === context.at(-1) && tokens.some((token) => is(token, 'en') && token.role === 'as');
    // 제품 이름 and 패턴 이름 are words of a sentence.
    const isPlace = (token: Token): boolean => isOutside(token, lexicon) && !token.text.startsWith('이름');
    if (isRule) return words.some((word) => /topic|oblique/.test(word.role) && isPlace(word));
    return line !== title && words.some(isPlace) && words.every((word) => isOutside(word, lexicon));
  });
}

/** Whether a sentence says where or when its rule holds, as it may once for all its pairs: 변수명에서 유저는 user, 토큰은 token. */
export function namesPlace(sentence: string, lexicon: Lexicon): boolean {
  // React에서 온 말 says where a word is from.
  const tokens = tokensOf(sentence.replace(/에서 (?:온|나온|들어온) /, ' '));
  const [first, second, third] = tokens;
  const leads =
    is(second, 'colon') || (first?.role === 'topic' && second?.role === 'topic' && !is(third, 'comma'));
  if (is(first, 'past') || (first && is(first, 'word') && leads && isOutside(first, lexicon))) return true;
  return clausesOf(tokens).some(
    (clause) =>
      !clause.isAside &&
      clause.tokens.some((token) => is(token, 'word') && /에서는?$|에는$/.test(token.text)),
  );
}
