import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { termOf } from '../../../terms/term.ts';
import { isQuoted } from '../prose/shown.ts';
import { areAlike, areOneTerm } from './vouch.ts';

/** The wrong form comes first, but after the English words in the group. */
const CONTRAST =
  /(?:[이가]? 아(?:니라|닌|니고)| 대신에?| 말고|보다는?) | ?(→|->) ?|,? (rather than|instead of|over|not|never) /g;
const PARTICLE = /(?:으?로|[을를이가은는와과]|이?라고|입니다|이다)$/;
/** The clause takes its contrast back, or tells of the past. */
const UNDONE = {
  before: /(?:(?:not|n't|never|avoid)[^,;:(]*|(?:틀린|잘못|나쁜|금지|❌)[^,;]*)$/i,
  after: /^[^,;.]*(?:않|금지|안 [되됩된]|지 ?[마말]|[썼었았했]|❌|\?)/,
};

function isTranslated(loanword: string, korean: string, lexicon: Lexicon): boolean {
  return (lexicon.lookup(loanword)?.english ?? []).some((english) =>
    termOf(english, lexicon).forms.some(({ text, script }) => script === 'korean' && text === korean),
  );
}

/** The two forms on either side of a contrast. A particle is cut off first, since it would pass for a slip. */
function pairAround(
  before: string,
  after: string,
  isPair: (left: string, right: string) => boolean,
  lexicon: Lexicon,
): string[] | undefined {
  const [, far = '', near = ''] = /(?:([가-힣]+) )?([가-힣]+)$/.exec(before) ?? [];
  const [, next = '', further = ''] = /^([가-힣]+)(?: ([가-힣]+))?/.exec(after) ?? [];
  const lefts = far ? [near, `${far} ${near}`] : [near];
  const rights = (further ? [next, `${next} ${further}`] : [next]).map((form) =>
    lexicon.lookup(form) ? form : form.replace(PARTICLE, ''),
  );
  return lefts
    .flatMap((left) => rights.map((right) => [left, right] as [string, string]))
    .find(([left, right]) => isPair(left, right));
}

/** The wrong and the right Korean form of each term that a sentence contrasts: 릴리즈가 아니라 릴리스, 요청 rather than 리퀘스트. */
export function contrastsIn(text: string, lexicon: Lexicon): string[][] {
  const plain = text.replace(/["'“”‘’`*](?!t\b)/g, '');
  const named = plain.match(/[A-Za-z]{3,}/g) ?? [];
  return [...plain.matchAll(CONTRAST)].flatMap(({ 0: link, 1: arrow, 2: english, index }) => {
    const [before, after] = [plain.slice(0, index), plain.slice(index + link.length)];
    // 작업이 아닌 잡 may be about two things, unless the words are quoted or the sentence is English.
    const isPair = (left: string, right: string): boolean =>
      areAlike(left, right, lexicon) ||
      (!arrow && isTranslated(left, right, lexicon)) ||
      (!arrow && (english !== undefined || isQuoted(left, text)) && isTranslated(right, left, lexicon));
    const pair = pairAround(before, after, isPair, lexicon);
    if (!pair || UNDONE.before.test(before) || UNDONE.after.test(after)) return [];
    const [wrong = '', right = ''] = english ? pair.toReversed() : pair;
    // Where the sentence names the English, that gives way too.
    const name = named.find((word) => pair.some((form) => areOneTerm(word, form, lexicon)));
    return [[name ? `${name}, ${wrong}` : wrong, right]];
  });
}
