// One line often holds the rules of several terms. Each term is read in its own part.
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { partsOf } from '../glossary/cells.ts';
import { isVouchedFor } from '../glossary/vouch.ts';
import { isDocumentPart } from './cues.ts';
import { shownIn } from './forms.ts';
import { is, tokensOf } from './tokens.ts';

const PAIR_LINK =
  /아니라|아닌|대신|말고|→|\bnot |rather than|instead of|\bas |[a-z]["'`]?[은는을를] |[은는] ["'`]?[a-z]/i;
const BETWEEN_ITEMS = /,? (?:and|및) |, (?!not |never )| ?[·ㆍ/] ?|(?<=\S)(?:[와과]|이?랑) /;
const LINKED =
  /^(.*?)((?:이?라고|(?<!으)으?로) [가-힣]+지 (?:말고|않고) |[이가] 아(?:니라|닌) |[은는을를도] (?:각각 )?| (?:대신에?|말고|→|->|as|with|instead of|rather than) |, (?:not|never) )(.*)/;
const BEFORE_LISTS = /^(?:[a-z ]*?\b(?:use|write|spell|translate|replace) |[^,:]*: |.{1,12}에서는 )?/i;
const AFTER_LISTS = /(?:(?:으?로|[을를]|이?라고)(?: .*)?|,? respectively)?[.!]?$/;
/** The words in the bracket are the subject: Git에서 온 말(rebase, stash)은. */
const DESCRIBED =
  /(?<=^|\. )[^(),.]*(?:말|단어|용어|이름) ?\((?:예: ?)?([^()]*, [^()]*?)(?: 등)?\)(?=[은는])/;
const KIND_AND_LIST =
  /^([^:.]{1,30}[은는]) ((?:영[어문]|원[어문])[가-힣 ]{0,15})(?::|\. 예:) ([^가-힣:()]+, [^가-힣:()]+?)(?: 등)?(?: \([^()]*[X✗❌]\))?\.?$/u;
const SENTENCE = /\S.*?(?:[.!](?= )|$)/g;
const FIRST_WORDS = /^(?:단|다만|하지만)?,? ?([가-힣, ·]+?)(?:[은는만도]|처럼| 같은| 정도는) /;

/** Of "request는 요청, response는 응답으로 옮긴다", the pair that is the term's, with the verb that they share. */
function ownPairIn(text: string, forms: readonly string[]): string | undefined {
  const inner = /\(([^()]*, [^()]*)\)\.?$/.exec(text)?.[1] ?? text.replace(/^[가-힣 ]{1,12}에서는 /, '');
  const [, head = '', list = '', tail = ''] =
    /^((?:use|write|translate) )?(.*?)(?:(?<!으)(으?로 [가-힣 ]+))?\.?$/i.exec(inner) ?? [];
  const items = list.split(/, (?:and )?| and /);
  const [own, ...more] = items.filter((item) => shownIn(item, forms).length > 0);
  const isParallel =
    items.length > 1 && items.every((item) => PAIR_LINK.test(item) && !/[고며만되나다]$/.test(item));
  if (!isParallel || !own || more.length > 0) return undefined;
  return `${head}${tail ? own.replace(/(?<!으)으?로$/, '') : own}${tail || (/[은는] \w+$/.test(own) ? '로' : '')}.`;
}

/** The same of "자바, 빈은 Java, Bean으로 쓴다". The lexicon must know one of the pairs, or these may be any two lists. */
function ownItemsIn(text: string, forms: readonly string[], lexicon: Lexicon): string {
  const head = BEFORE_LISTS.exec(text)?.[0] ?? '';
  const [, first = '', link = '', rest = ''] = LINKED.exec(text.slice(head.length)) ?? [];
  const [second, tail] = [rest.replace(AFTER_LISTS, ''), AFTER_LISTS.exec(rest)?.[0]];
  const [left, right] = [first.split(BETWEEN_ITEMS), second.split(BETWEEN_ITEMS)];
  if (left.length < 2 || left.length !== right.length || LINKED.test(second)) return text;
  const [from, to] = [left, right].map((list) => list.find((item) => shownIn(item, forms).length > 0));
  const at = from ? left.indexOf(from) : right.indexOf(to ?? '');
  const bare = (item = ''): string => partsOf(item).join();
  const isPaired = at >= 0 && left.some((item, nth) => isVouchedFor(bare(item), bare(right[nth]), lexicon));
  return isPaired ? `${head}${left[at]}${link}${to ?? right[at]}${tail}` : text;
}

/** Without a sentence on other terms: 단, 서버는 예외다 takes nothing back, where 단, 코드는 예외다 does. */
export function withoutOthers(text: string, own: string, forms: readonly string[], lexicon: Lexicon): string {
  return text.replace(SENTENCE, (sentence, at: number) => {
    const words = FIRST_WORDS.exec(sentence)?.[1]?.split(/, |·|(?:[와과]|이?[랑나]) /) ?? [];
    const [first, ...more] = words.flatMap((word) => lexicon.lookup(word)?.english[0] ?? []);
    const isOnOthers = !!first && (more.length > 0 || !isDocumentPart(first));
    // 훅도 마찬가지다 needs the sentence before it, whatever that is on.
    const isNeeded = at < text.indexOf(own) && shownIn(own, forms).length < 2;
    return isOnOthers && !isNeeded && shownIn(sentence, forms).length === 0 ? '' : sentence;
  });
}

/** A rule on some kind of word is one on each that it goes on to list: 인증 용어는 영어로 쓴다: scope, claim. */
function listedFirst(text: string): string {
  const [, kind = '', rule, listed] = KIND_AND_LIST.exec(text) ?? [];
  const tokens = tokensOf(kind);
  const isWhole =
    is(tokens.at(-1), 'terms', 'names', 'spell') && tokens.every(({ role }) => role !== 'oblique');
  return isWhole ? `${listed}는 ${rule}.` : text;
}

export const ownPartOf = (text: string, forms: readonly string[], lexicon: Lexicon): string =>
  listedFirst(text)
    .replace(DESCRIBED, '$1')
    .replace(SENTENCE, (one) => ownPairIn(one, forms) ?? ownItemsIn(one, forms, lexicon));
