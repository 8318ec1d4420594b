import { matchEnd } from '../../base/match.ts';
import { tailKind } from '../../terms/hangul/tail.ts';
import { KINDS } from '../../terms/kinds.ts';
import { jamoDistance } from '../../terms/typos.ts';
import { isByName, stanceOf } from '../stance.ts';
import type { Evidence, Link, State } from '../types.ts';

/** What the vocabulary says of a state's words. */
export interface Familiar {
  /** The shares of the training sites that write each form. */
  readonly written: number;
  readonly wanted: number;
  /** Of the sentence's other words: how many the model knows, how many it does not, and their mean spread. */
  readonly known: number;
  readonly unknown: number;
  readonly spread: number;
  /** How many Korean words few sites write, or none. */
  readonly rare: number;
  /** The everyday words among them. A far one counts for less. */
  readonly everyday: number;
}

export interface FeatureInput extends State {
  readonly familiar: Familiar;
  /** The sentence on either side of the word, and the two joined. */
  readonly before: string;
  readonly after: string;
  readonly around: string;
  /** The words on the other side of a comma, a slash or 와. */
  readonly listed: readonly string[];
}

/** What an ablation removes together. */
export type Group = 'habit' | 'post' | 'field' | 'identifier' | 'guide' | 'forms' | 'place' | 'sentence';

export interface Feature {
  readonly name: string;
  readonly group: Group;
  /** Training keeps the probability rising (1) or falling (-1) with it, so that counts beyond any seen cannot turn it. */
  readonly direction: 1 | -1 | 0;
  readonly of: (input: FeatureInput) => number | boolean;
}

type Row = readonly [name: string, direction: Feature['direction'], of: Feature['of']];

const { log, log1p, min, max } = Math;
const ENGLISH = /[A-Za-z]/;
const CAPITALISED = /^[A-Z][^A-Z]/;
const IN_CAPITALS = /[A-Za-z][A-Z]/;
export const HONORIFIC = /^(?:님|씨)|^ (?:님|씨)(?![가-힣]{3})/;
const CALLED = /^ ?이?(?:라는|라고|란)/;
const CODE_NOUN =
  /^ (?:값|변수|함수|메[서소]드|속성|프로퍼티|필드|옵션|인[자수]|매개|파라미터|객체|클래스|타입|키워드|태그|명령|모듈|패키지|폴더|디렉|파일|브랜치|이벤트|문자열|배열|컬럼|테이블|탭|메뉴|버튼|항목|섹션|플러그인)/;
const LINKS: readonly Link[] = ['loose', 'maker', 'sound', 'typo'];
const KOREAN_NEXT = /^ [가-힣]/;

const all = ({ uses, inPost }: Evidence['written']): number => uses + inPost;
const odds = (one: number, other: number): number => log((one + 0.5) / (other + 0.5));
const isFromEnglish = ({ scripts }: Evidence): boolean => scripts.written === 'english';
const isToEnglish = ({ scripts }: Evidence): boolean => scripts.wanted === 'english';
const beside = (evidence: Evidence, uses: number): number =>
  isToEnglish(evidence) ? log1p(uses / (all(evidence.sides.wanted) + 1)) : 0;
const syllables = ({ text }: Evidence['written']): number => text.length / (ENGLISH.test(text) ? 2 : 1);

/** Near 1 where many posts write the wanted form and hardly any the written one. */
function settled({ sides: { wanted, written } }: Evidence): number {
  return 1 / (1 + ((4 + 5 * written.posts) / (wanted.posts + 0.5)) ** 3);
}

/** 1 into English, -1 out of it, and otherwise 0. */
const towardEnglish = (evidence: Evidence): number =>
  Number(isToEnglish(evidence)) - Number(isFromEnglish(evidence));

/** Near 1 where the post itself writes the wanted form often, and the written one hardly. */
function ownMajority({ sides: { wanted, written } }: Evidence): number {
  return 1 / (1 + ((1 + 2 * written.inPost) / (wanted.inPost + 0.1)) ** 3);
}

/** Whether a neighbour that shares the word's script would no longer do so. */
function splits(evidence: Evidence, neighbour: string | undefined): boolean {
  const changes = isFromEnglish(evidence) !== isToEnglish(evidence);
  return changes && neighbour !== undefined && ENGLISH.test(neighbour) === isFromEnglish(evidence);
}

function matches(pattern: RegExp, text: string): number {
  let count = 0;
  for (let at = matchEnd(pattern, text, 0); at >= 0; at = matchEnd(pattern, text, at)) count++;
  return count;
}

const ROWS: Readonly<Record<Group, readonly Row[]>> = {
  habit: [
    ['wanted uses', 1, ({ evidence: e }) => log1p(e.sides.wanted.uses)],
    ['wanted posts', 1, ({ evidence: e }) => log1p(e.sides.wanted.posts)],
    ['few wanted posts', -1, ({ evidence: e }) => 1 / (1 + e.sides.wanted.posts)],
    ['written uses', -1, ({ evidence: e }) => log1p(e.sides.written.uses)],
    ['written posts', -1, ({ evidence: e }) => log1p(e.sides.written.posts)],
    ['odds of uses', 1, ({ evidence: e }) => odds(all(e.sides.wanted), e.sides.written.uses)],
    ['odds of posts', 1, ({ evidence: e }) => odds(e.sides.wanted.posts, e.sides.written.posts)],
    ['settled', 1, ({ evidence: e }) => settled(e)],
    ['exact form', 1, ({ evidence: e }) => (all(e.wanted) + 1) / (all(e.sides.wanted) + 1)],
    ['never written', 1, ({ evidence: e }) => e.sides.written.uses === 0 && e.sides.wanted.uses > 2],
    ['third form', 1, ({ evidence: e }) => min(3, odds(all(e.wanted), e.others[0] ? all(e.others[0]) : 0))],
  ],
  post: [
    ['written in the post', -1, ({ evidence: e }) => log1p(e.sides.written.inPost)],
    ['wanted in the post', 1, ({ evidence: e }) => log1p(e.sides.wanted.inPost)],
    ['odds with the post', 1, ({ evidence: e }) => odds(all(e.sides.wanted), all(e.sides.written))],
    ['drifts from a settled habit', 1, ({ evidence: e }) => settled(e) * log1p(e.sides.written.inPost)],
    ['majority of the post', 1, ({ evidence: e }) => ownMajority(e)],
    ['other terms adrift', 1, ({ evidence: e }) => log1p(e.drift.others)],
    ['share adrift', 1, ({ evidence: e }) => (10 * e.drift.others) / (e.drift.terms + 10)],
    ['share adrift alike', 1, ({ evidence: e }) => (10 * e.drift.alike) / (e.drift.terms + 10)],
    ['glossed', 0, ({ evidence: e }) => e.isGlossed],
    ['English in the post', 0, ({ evidence: e }) => towardEnglish(e) * (e.english.shareOfPost - 0.3)],
    ['in a title', 0, ({ evidence: e }) => e.isInTitle],
  ],
  field: [
    ['odds in the field', 1, ({ evidence: e }) => odds(e.field.wanted, e.field.written)],
    ['wanted in the field', 0, ({ evidence: e }) => log1p(e.field.wanted)],
    ['written in the field', -1, ({ evidence: e }) => log1p(e.field.written)],
    ['leaning of the site', 1, ({ evidence: e }) => 4 * towardEnglish(e) * e.field.leaning],
    [
      'the post leans away',
      0,
      ({ evidence: e }) => 4 * towardEnglish(e) * (e.field.leaning - e.field.leaningOfPost),
    ],
    ['an unlisted compound', 0, ({ evidence: e }) => e.parts !== undefined],
    ['a part is the habit', -1, ({ evidence: e }) => log1p(e.parts?.posts ?? 0)],
    ['settled parts', -1, ({ evidence: e }) => e.parts?.settled ?? 0],
    ['an everyday word', -1, ({ evidence: e }) => e.field.standing === 'everyday' && towardEnglish(e)],
    ['a settled word', -1, ({ evidence: e }) => e.field.standing === 'settled' && towardEnglish(e)],
  ],
  identifier: [
    ['wanted in code', 0, ({ evidence: e }) => beside(e, all(e.english.inCode))],
    ['wanted in phrases', 0, ({ evidence: e }) => beside(e, e.english.inPhrases)],
    ['written in code', 0, ({ evidence: e }) => isFromEnglish(e) && log1p(e.english.inCode.uses)],
    ['in code in the post', 0, ({ evidence: e }) => isFromEnglish(e) && log1p(e.english.inCode.inPost)],
    ['written outside prose', -1, ({ evidence: e }) => isFromEnglish(e) && log1p(e.english.outsideProse)],
    [
      'lower case outside prose',
      -1,
      ({ evidence: e }) =>
        e.kind === 'case' &&
        !/[A-Z]/.test(e.written.text) &&
        log1p(e.english.outsideProse + e.english.inCode.inPost),
    ],
    ['wanted outside prose', 0, ({ evidence: e }) => isToEnglish(e) && log1p(e.english.outsideProse)],
    ['wanted capitalised', 0, ({ evidence: e }) => !e.isName && CAPITALISED.test(e.wanted.text)],
    ['wanted in capitals', 0, ({ evidence: e }) => !e.isName && IN_CAPITALS.test(e.wanted.text)],
    [
      'written capitalised',
      0,
      ({ evidence: e, place }) => !e.isName && !place.startsSentence && CAPITALISED.test(e.written.text),
    ],
    ['written in capitals', 0, ({ evidence: e }) => !e.isName && IN_CAPITALS.test(e.written.text)],
  ],
  guide: [
    ['named by a guide', 1, ({ evidence: e }) => isByName(e.stratum)],
    ['under a general rule', 1, ({ evidence: e }) => !isByName(e.stratum) && stanceOf(e)?.isFor === true],
  ],
  forms: [
    ...KINDS.map((kind): Row => [kind, 0, ({ evidence: e }) => e.kind === kind]),
    ...LINKS.map((link): Row => [link, 0, ({ evidence: e }) => e.link === link]),
    ['from Korean', 0, ({ evidence: e }) => e.scripts.written === 'korean'],
    ['from English', 0, ({ evidence: e }) => isFromEnglish(e)],
    ['into English', 0, ({ evidence: e }) => isToEnglish(e)],
    ['adds a space', 0, ({ evidence: e }) => e.kind === 'spacing' && e.wanted.text.includes(' ')],
    ['name', 0, ({ evidence: e }) => e.isName],
    ['phrase', 0, ({ evidence: e }) => e.kind !== 'spacing' && e.written.text.includes(' ')],
    ['short', 0, ({ evidence: e }) => 1 / min(syllables(e.written), syllables(e.wanted))],
    [
      'jamo apart',
      0,
      ({ evidence: e }) =>
        e.kind === 'spelling' && min(2, jamoDistance(e.written.text, e.wanted.text) / e.written.text.length),
    ],
    ['several meanings', 0, ({ evidence: e }) => log(max(1, e.readings.count))],
    ['a name or a noun', -1, ({ evidence: e }) => e.isName && e.readings.count > 1],
    ['a rarer meaning', -1, ({ evidence: e }) => e.readings.rank > 0],
    ['written is standard', 0, ({ evidence: e }) => e.isStandard.written && !isFromEnglish(e)],
    ['leaves the standard', -1, ({ evidence: e }) => e.kind === 'spelling' && e.isStandard.written],
    ['wanted is standard', 1, ({ evidence: e }) => e.isStandard.wanted && !isToEnglish(e)],
    ['wanted has another meaning', -1, ({ evidence: e }) => e.hasOtherMeaning],
    ['doubtful', -1, ({ evidence: e }) => e.isDoubtful],
    ['usual sense', 1, ({ evidence: e }) => 2 * e.usualSense],
    ['homograph', -1, ({ evidence: e }) => e.isHomograph],
    ['written elsewhere', 0, ({ familiar }) => familiar.written],
    ['wanted elsewhere', 0, ({ familiar }) => familiar.wanted],
  ],
  place: [
    ['heading', 0, ({ place }) => place.block === 'heading' || place.block === 'front-matter'],
    ['cell', 0, ({ place }) => place.block === 'cell'],
    ['cited', 0, ({ place }) => place.isCited],
    ['part', 0, ({ place }) => place.isPart],
    ['part of English', 0, ({ evidence: e, place }) => place.isPart && isFromEnglish(e)],
    ['verb', 0, ({ place }) => tailKind(place.tail) === 'verb'],
    ['suffix', 0, ({ place }) => tailKind(place.tail) === 'suffix'],
    ['bare', 0, ({ place }) => place.tail === ''],
    ['before a Korean word', 0, (state) => state.evidence.isHomograph && KOREAN_NEXT.test(state.after)],
    [
      'a homograph as a verb',
      -1,
      ({ evidence: e, place }) => e.isHomograph && tailKind(place.tail) === 'verb',
    ],
    ['splits from the left', 0, ({ evidence: e, place }) => splits(e, place.before)],
    ['splits from the right', 0, ({ evidence: e, place }) => !e.isName && splits(e, place.after)],
    ['has a neighbour', 0, ({ place }) => (place.before ?? place.after) !== undefined],
    ['written pair', -1, ({ place }) => log1p(place.pairs.written)],
    ['wanted pair', 1, ({ place }) => log1p(place.pairs.wanted)],
    ['little Korean', 0, (state) => 1 / (1 + matches(/[가-힣]+/g, state.around))],
    ['listed with its like', 0, (state) => state.listed.some((word) => splits(state.evidence, word))],
    ['listed with English', 0, (state) => state.listed.some((word) => ENGLISH.test(word))],
    [
      'English in the sentence',
      0,
      (state) => log1p(matches(/[A-Za-z]{2,}/g, state.around.replace(/`[^`]*`/g, ''))),
    ],
    ['code in the sentence', 0, ({ place }) => place.sentence.includes('`')],
    ['no sentence', 0, ({ place }) => !/[다요죠까음함임됨][.!?:)]*$|…$/.test(place.sentence)],
    ['starts the sentence', 0, ({ place }) => place.at === 0],
    ['called so', 0, (state) => CALLED.test(state.after)],
    ['names a thing in code', 0, (state) => isFromEnglish(state.evidence) && CODE_NOUN.test(state.after)],
    ['in a link', 0, ({ place }) => place.markup === 'link'],
    ['emphasised', 0, ({ place }) => place.markup === 'emphasis'],
    ['in brackets', 0, (state) => /[([][^)\]]*$/.test(state.before)],
    ['before a bracket', 0, (state) => /^ ?[(:]/.test(state.after)],
    ['wanted in the sentence', 0, (state) => state.around.includes(state.evidence.wanted.text)],
    ['a person', -1, (state) => HONORIFIC.test(state.after)],
  ],
  sentence: [
    ['known words', 0, ({ familiar }) => log1p(familiar.known)],
    ['unknown words', -1, ({ familiar }) => familiar.unknown / (familiar.known + familiar.unknown + 1)],
    ['everyday words', -1, ({ familiar }) => min(2, familiar.everyday)],
    [
      'share of everyday words',
      -1,
      ({ familiar }) => (3 * familiar.everyday) / (familiar.known + familiar.unknown + 1),
    ],
    ['rare words', -1, ({ familiar }) => familiar.rare / (familiar.known + familiar.unknown + 1)],
    ['spread of words', 0, ({ familiar }) => familiar.spread],
  ],
};

/** These groups read nothing of the place, so they are the same wherever one post has one change. */
export const SHARED_GROUPS: readonly Group[] = ['habit', 'post', 'field', 'guide', 'forms'];

export const FEATURES: readonly Feature[] = Object.entries(ROWS).flatMap(([group, rows]) =>
  rows.map(([name, direction, of]) => ({ name, group: group as Group, direction, of })),
);
