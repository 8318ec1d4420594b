import { memoize } from '../../../base/memo.ts';
import { wordHash } from '../../../terms/lexicon/word-set.ts';
import { isKorean, isWord, type Token } from './tokens.ts';

/** An excerpt and what stands around it, with the term's forms marked. */
export interface Scene {
  readonly zones: Readonly<
    Record<'own' | 'previous' | 'next' | 'counterpart' | 'label' | 'outer', readonly Token[]>
  >;
  /** Guides make rules on the thing that such a word means: 코드는 번역하지 않는다. */
  readonly isDocumentPart: boolean;
  /** Set for a general rule: whom it is read for. */
  readonly general?: 'term' | 'name';
  /** A form that only this excerpt suggests. */
  readonly stranger?: string;
}

/** Words that stand for a way of writing are masked like the forms, so that one wording teaches both directions. */
const SCRIPTS = [
  ['ko', 'script', /^(?:한글(?!화)|한국어|한국말|우리말|국문|국어|hange?ul$|korean$)/],
  ['ko', 'sound', /^(?:음차|음역|음독|소리|발음|한글화|transliterat|phonetic)/],
  ['ko', 'translate', /^(?:번역(?![문본자가팀])|순화|translat(?!or))/],
  ['en', 'script', /^(?:영어|영문|알파벳|로마자|영단어|english$|latin$|roman)/],
  ['en', 'source', /^(?:원문|원어|원형|original$|untranslated$|as-is$|verbatim$)/],
] as const;

/** Near synonyms share a feature beside their own, so that a rare one is still understood. */
const FAMILIES = Object.entries({
  not: /^(?:않|안$|안[되돼됩함]|못|말[고아자것]?$|마(?:세요|십시오|라)?$|맙|아[니닌닙님]|not$|never$|no$|don.t$)/,
  bad: /^(?:금[지칙한합하]|지양|비권장|비추|비표준|불가$|피[하한합해할]|삼[가갑간]|자제|잘못|틀[린리립]|오[기타]|나쁜|[❌✗✘✖×🚫👎🙅]|x$|avoid|wrong|incorrect|bad$|ban|forbid|prohibit|discourag)/u,
  good: /^(?:권[장고]|추천|허용|올바|바른|옳|맞[다습는]|좋은|표준|모범|선호|원칙|[✅✓✔⭕○👍🙆]|o$|prefer|recommend|correct|right$|good$|approved)/u,
  instead: /^(?:대신|말고|아니라|아닌|보다|instead$|rather$)/,
  except: /^(?:예외|제외|빼고|외에|except|exempt)/,
  write: /^(?:[쓰쓴씁써쓸]|적[는습어고되으을기지]|표기|기재|통일|write|written$|spell)/,
  keep: /^(?:그대로|유지|[둔둡][다니]|두[고되며세어는지]|남[겨긴깁기]|보존|keep|kept$|stay|remain|leave|left$|preserve)/,
  change: /^(?:바[꾸꿔꾼꿉]|고[치쳐친칩]|옮[기겨긴깁]|수정|변경|대체|[→⇒➡]|[-=]+>|replac|chang)/,
  narrow:
    /^(?:애매|모호|어[려렵색]|마땅|없[는을으]|굳어|굳은|정착|널리|익숙|생소|경우|필요|처음|첫|병기|괄호|가능[하함합]?[다니]?$|[되돼][고며]|where$|when$|if$|first$|may$|can$|established|common|widely|unless)/,
  example: /^(?:예$|예시|예를|등|같은|e\.g$|ex$|example|such$|like$|etc$)/,
  listed: /^(?:다음|아래|이런|following$|below$|these$)/,
});

export const ON_TERMS =
  /^(?:용어(?!집)|외래어|전문어|기술어|외국어|영단어|단어|terms?$|terminology$|jargon$|loanwords$|words$)/;
export const ON_NAMES =
  /^(?:고유|상표|브랜드|제품|회사|서비스$|[가-힣]*(?:[사스구리크어술업트]명)|proper$|brands?$|products?$|company$|trademarks$)/;
const ENDING = /(?:으로|이?라고|에서는?|에는|처럼|[은는이가을를의와과로도만에])$/;
const PARTICLES: Readonly<Record<string, string>> = {
  은: '는',
  을: '를',
  이: '가',
  과: '와',
  으로: '로',
  이라고: '라고',
};
const REACH = 7;

const particleOf = (word: string): string => {
  const ending = ENDING.exec(word)?.[0] ?? '';
  return PARTICLES[ending] ?? ending;
};

const wordOf = memoize((text: string) => {
  const word = text.toLowerCase();
  const families = FAMILIES.filter(([, pattern]) => pattern.test(word)).map(([name]) => `#${name}`);
  const own = isKorean(word)
    ? [word.slice(0, 2), `-${word.slice(-2)}`]
    : [word.replace(/\d+/g, '0').slice(0, 6)];
  const subject = ON_TERMS.test(word) ? 'term' : ON_NAMES.test(word) ? 'name' : undefined;
  return {
    pieces: [...families, ...own],
    families,
    subject,
    script: SCRIPTS.find(([, , pattern]) => pattern.test(word)),
  };
}, 20_000);

export const namesScript = (tokens: readonly Token[]): boolean =>
  tokens.some(({ text, form }) => !form && (wordOf(text).script !== undefined || text === '그대로'));

/** A token as the network sees it. An anchor is for the asked form (+), against it (-), or a general rule's subject. */
interface Masked {
  readonly anchors: readonly string[];
  readonly pieces: readonly string[];
  readonly particle: string;
}

function masked(token: Token, asked: string, scene: Scene): Masked {
  const { pieces, script, subject } = wordOf(token.text);
  const particle = particleOf(token.tail || (token.form ? '' : token.text));
  const tail = token.tail && !particle ? wordOf(token.tail).pieces : [];
  const isAlike = isKorean(token.text) === isKorean(asked);
  if (token.form) {
    const side = token.form === asked ? '+' : '-';
    const kind = token.form === scene.stranger ? 'stranger' : isKorean(token.text) ? 'ko' : 'en';
    const anchors = [side, `${side}form`];
    return {
      anchors,
      particle,
      pieces: [...anchors, `${side}${kind}${isAlike}`, ...(token.quote ? ['quoted'] : []), ...tail],
    };
  }
  if (script) {
    const side = (script[0] === 'ko') === isKorean(asked) ? '+' : '-';
    const anchors = [side, `${side}way`];
    return {
      anchors,
      particle,
      pieces: [...anchors, side + script[1], ...(isKorean(token.text) ? [`-${token.text.slice(2, 4)}`] : [])],
    };
  }
  if (subject && scene.general) {
    const anchor = subject === 'term' || scene.general === 'name' ? 'subject' : 'others';
    return { anchors: [anchor], particle, pieces: [anchor, ...pieces] };
  }
  const shape = isWord(token)
    ? [`${isKorean(token.text) ? 'K' : 'L'}${token.quote ? 'q' : ''}${particle}`]
    : [];
  return {
    anchors: [],
    particle,
    pieces: [...pieces, ...shape, ...tail, ...(subject ? [`#${subject}`] : [])],
  };
}

const bucket = (count: number): number => Math.min(8, Math.round(2 * Math.log2(count + 1)));

function addZone(zone: string, words: readonly Masked[], add: (feature: string) => void): void {
  const at = words.flatMap(({ anchors }, index) => (anchors.length > 0 ? [index] : []));
  for (const [nth, index] of at.entries()) {
    const { anchors, pieces, particle } = words[index] as Masked;
    const next = words[at[nth + 1] ?? -1];
    const [from, to] = [(at[nth - 1] ?? -1) + 1, at[nth + 1] ?? words.length];
    for (const piece of pieces) add(`${zone}${anchors[0]}=${piece} ${particle}`);
    for (const anchor of anchors) {
      const name = zone + anchor;
      for (const step of [-2, -1, 1, 2])
        for (const piece of words[index + step]?.pieces ?? ['edge']) add(`${name} ${step} ${piece}`);
      for (const { pieces: before } of words.slice(Math.max(from, index - REACH), index))
        for (const piece of before) add(`${name}<${piece}`);
      for (const { pieces: after } of words.slice(index + 1, Math.min(to, index + REACH)))
        for (const piece of after) {
          add(`${name}>${piece}`);
          if (piece.startsWith('#')) add(`${name}${particle}>${piece}`);
        }
      if (next) add(`${name}${particle} ${next.anchors.at(-1)}${next.particle}`);
      if (next) add(`${name} ${next.anchors.at(-1)} ${bucket(to - index - 1)}`);
    }
  }
}

/** What the network is told, to judge whether the scene wants the `asked` form. Hashed, each once. */
export function featuresOf(scene: Scene, asked: string): number[] {
  const features = new Set<number>();
  const add = (feature: string): void => void features.add(wordHash(feature));
  const kind = scene.general ? 'general' : scene.isDocumentPart ? 'part' : 'term';
  const isNamed = scene.zones.own.some(({ form }) => form === asked);
  add(`${kind} ${isKorean(asked)} ${isNamed} ${asked === scene.stranger}`);
  const hasException = [...scene.zones.own, ...scene.zones.label].some(({ text }) =>
    wordOf(text).families.includes('#except'),
  );
  for (const [zone, tokens] of Object.entries(scene.zones)) {
    const words = tokens.map((token) => masked(token, asked, scene));
    addZone(zone, words, add);
    // An exception and a negation each reverse a rule.
    const isNegated = words.some(({ pieces }) => pieces.includes('#not') || pieces.includes('#bad'));
    const ways = words.flatMap(({ anchors }) => (anchors[1]?.endsWith('way') ? anchors[0] : [])).join('');
    add(`${zone} ${ways.slice(0, 3)} ${isNegated} ${hasException}`);
    if (zone === 'own' || zone === 'label') add(`${zone} ${kind} ${bucket(words.length)}`);
    for (const piece of words.flatMap(({ pieces }) => pieces)) {
      const isCue = /^[#+]|^-[a-z]|^quoted/.test(piece);
      if (isCue || zone === 'own' || zone === 'label') add(`${zone} ${piece}`);
      // A label judges the bare forms under it.
      if (isCue && zone !== 'own') add(`${zone} ${piece} ${isNamed}`);
      if (isCue && kind !== 'term') add(`${zone} ${piece} ${kind}`);
    }
  }
  return [...features];
}
