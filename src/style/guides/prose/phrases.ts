import { has, SCRIPTS, VERBS } from './clauses.ts';
import { dropCompounds, dropModifiers, foldGlosses } from './compounds.ts';
import { formsIn } from './forms.ts';
import { memoised } from './memo.ts';
import { isForm, isOther, isTerm, tokenize, type Token } from './tokens.ts';
import type { GuideQuery } from '../types.ts';

/** Code that is more than a word, addresses and template tags. */
const NOT_WORDS =
  /`(?![\p{L}\d +#,→-]{1,60}`|[A-Za-z]+\.js`)[^`]*`|(`[^`]*`)|https?:\S+|\{[{/#%][^}]*\}+|\$[^$]+\$/gu;
/** 로더(으)로, 로더은(는), and a particle set off by a space. */
const OPTIONAL_SOUND =
  /\((?:이|으)\)(?=[라로])|(?<=[은는을를이가와과])\([은는을를이가와과]\)|(?<=[A-Za-z`"'*)]) (?=(?:[은는을를와과의]|으?로|이?라고|입니다|이다|예요)(?![가-힣]))/g;

/** 콜백(콜빽 ❌) judges the word in the bracket, and not the one before it or the list around it. */
const SIDE_REMARK =
  /(?<=[가-힣]) ?\((?![^()]*(?:음[차역]|번역|한글|영[어문]|원[어문]|표기))(?:not [가-힣 ]+|[가-힣][가-힣 ]*[❌✗✘✕✖×X])\)/gu;

const TOPIC_MARKER =
  /^(?:(?:같은 )?경우|해당하는|포함한|비롯한|대[해하]|관[해하련]|한해|가리킬|언급할|말할|지칭할|나타낼|나오면|나올|쓸|표기할|번역할)/;

/** Gives an English preposition's role to the word after it, and leaves out what carries no meaning. */
function attachPrepositions(text: string, tokens: Token[]): Token[] {
  const kept: Token[] = [];
  let pending: string | undefined;
  for (const token of tokens) {
    const written = text.slice(token.start, token.end).toLowerCase();
    const last = kept.at(-1);
    if (written === 'to' && isTerm(last) && /prefer/i.test(text.slice(0, token.start)))
      kept.push({ ...token, kind: 'insteadOn' });
    else if (written === 'for' && /\b(?:swap|trade|exchange)\b/i.test(text.slice(0, token.start)))
      pending = 'as';
    else if (written === 'from' && !has(kept, 'change')) pending = 'within';
    else if (token.kind === 'for' || (written === 'of' && last?.kind === 'spell')) pending = 'topic';
    else if (token.kind === 'as' || token.kind === 'be')
      pending = written === 'in' || (written === 'by' && last?.kind !== 'change') ? 'in' : token.kind;
    else if (token.kind === 'within') pending = pending === 'topic' && written === 'of' ? pending : 'within';
    else if (token.kind === 'filler') {
      if (
        last &&
        (has([last], 'terms', 'names') ||
          (isTerm(last) && /none|oblique|object|subject/.test(last.role) && last.end + 1 === token.start)) &&
        TOPIC_MARKER.test(written)
      )
        last.role = 'topic';
    } else {
      // "in English" is an outcome, and "in the loader" a place.
      const isPlace = (pending === 'in' && isTerm(token)) || (pending === 'within' && isTerm(token));
      if (token.role === 'none' && isPlace) token.role = token.quoted ? 'none' : 'oblique';
      else if (token.role === 'none' && pending === 'topic') token.role = 'topic';
      else if (
        token.role === 'none' &&
        pending &&
        pending !== 'within' &&
        (pending !== 'be' || isForm(token))
      )
        token.role = 'as';
      // 로더의 표기 speaks of the word, and 로더의 옵션 does not.
      if (
        last &&
        isForm(last) &&
        last.role === 'oblique' &&
        text[last.end - 1] === '의' &&
        has([token], 'spell', 'good', 'translate', 'en', 'ko')
      )
        last.role = 'topic';
      const isLabel = token.kind === 'arrow' && kept.length === 1 && has(kept, 'good', 'bad');
      pending = undefined;
      // With nothing before it, 대신 only recommends what follows.
      const isAdvice =
        token.kind === 'insteadBack' &&
        written.startsWith('대신') &&
        (!last || has([last], 'open', 'stop', 'comma'));
      kept.push({ ...token, kind: isLabel ? 'colon' : isAdvice ? 'good' : token.kind });
    }
  }
  return kept;
}

/** An item of a list may be several words: 로더와 콜 스택은. */
function joinItems(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const [joint, item] = [joined.at(-2), joined.at(-1)];
    const isInList = joint?.role === 'and' || (joint?.kind === 'comma' && isTerm(joined.at(-3)));
    const goesOn = item?.role === 'none' && item.kind === token.kind && item.end + 1 === token.start;
    if (isInList && goesOn && isOther(token) && /topic|object|and|none/.test(token.role))
      joined[joined.length - 1] = { ...token, start: item.start };
    else joined.push(token);
  }
  return joined;
}

/** In 로더, 피커와 훅은 every item has the role of the last. */
function shareRoles(tokens: Token[]): void {
  for (const [index, token] of [...tokens.entries()].reverse()) {
    const hasComma = tokens[index + 1]?.kind === 'comma';
    const next = tokens.slice(index + 1, index + 4).find(({ kind }) => kind !== 'comma');
    if (
      !isTerm(token) ||
      !next ||
      !isTerm(next) ||
      !(token.role === 'and' || (hasComma && token.role === 'none'))
    )
      continue;
    const isOwnClause =
      hasComma &&
      next.role !== 'none' &&
      tokens
        .slice(0, index)
        .some((before) => !before.isKorean && has([before], ...SCRIPTS, ...VERBS, 'colon'));
    token.listed = true;
    if (!isOwnClause)
      token.role = next.role === 'verb' && next.kind === 'korean' && !hasComma ? 'oblique' : next.role;
  }
}

const wordsOf = memoised((line) =>
  line
    .replace(NOT_WORDS, (_, term?: string) => term ?? '_')
    .replace(OPTIONAL_SOUND, '')
    .replace(SIDE_REMARK, ''),
);

function read(line: string, word?: GuideQuery): readonly Token[] {
  const text = wordsOf(line);
  const all = foldGlosses(tokenize(text, word));
  dropCompounds(text, all);
  dropModifiers(text, all);
  const tokens = joinItems(attachPrepositions(text, all));
  shareRoles(tokens);
  return tokens;
}

const readPlain = memoised(read);

/** The tokens of a line that bear on its meaning. */
export function phrasesOf(line: string, word?: GuideQuery): readonly Token[] {
  return word && formsIn(line, word) ? read(line, word) : readPlain(line);
}

/** How many words belong neither to a rule's vocabulary nor to a list of terms. A real rule has few. */
export function straysIn(tokens: readonly Token[]): number {
  const isItem = (token: Token, index: number): boolean =>
    token.listed ||
    token.quoted ||
    token.alone ||
    tokens.slice(Math.max(0, index - 2), index).some(({ listed }) => listed);
  return tokens.filter((token, index) => isOther(token) && !isItem(token, index)).length;
}
