import { memoize } from '../../../base/memo.ts';

/**
 * What a column is for. `korean` is the translation, and `wanted` overrules it. `choice` is a title such as
 * 표기 or Use, which beside a translation may only pick among the row's forms. `term` is in either language.
 */
export type Role =
  | 'english'
  | 'term'
  | 'korean'
  | 'wanted'
  | 'choice'
  | 'allowed'
  | 'banned'
  | 'keep'
  | 'reads'
  | 'note'
  | 'other';

/** The first match decides, since 번역 금지 is no translation and 잘못된 표기 no spelling to use. */
const ROLES: readonly (readonly [Role, RegExp])[] = [
  [
    'keep',
    /^(?:keep|dnt|untranslated|preserved?)\b|(?:not|no|n't|dont|never|non) ?translat|(?:영어|영문|원어|원문) ?유지|(?:번역|음차) ?(?:안|금지|제외|불가|하지)/,
  ],
  [
    'note',
    /비고|설명|메모|참고|이유|사유|근거|의미|뜻|정의|맥락|문맥|용도|주의|\b(?:notes?|comments?|remarks?|reasons?|why|description|definition|meaning|context|usage|when|prh)\b/,
  ],
  [
    'other',
    /여부|\?$|상태|[성역토당안록]자$|번역가|날짜|[정록성]일$|출처|논의|분류|분야|번호|품사|예문|용례|횟수|빈도|^예시?$|(?:영어|영문|원문|번역|사용|한국어) ?예시?$|\b(?:status|author|translator|by|date|id|category|url|link|count|uses|posts|language|lang|locale|case|specs|examples?)\b/,
  ],
  [
    'banned',
    /금지|금칙|미사용|비표기|비권장|비추천|지양|잘못|틀린|틀리|나쁜|오[기역용]|오표기|비표준|비선호|(?:쓰|사용하|권장하)지|안 ?[쓰쓸]|피[할하해]|(?:수정|변경|교정) ?전|기존|이전|정규 ?(?:표현)?식|[❌✗✘🚫👎]|^x$|\(x\)|\b(?:avoid|forbidden|banned|prohibited|disallowed|discouraged|deprecated|rejected|unwanted|wrong|incorrect|bad|don'?t|not|never|instead of|before|as is|patterns?)\b/u,
  ],
  ['reads', /읽|발음|\b(?:reads|reading|pronunciation)\b/],
  [
    'allowed',
    /허용|대안|(?:대체|다른) (?:가능|번역|역어)|동의어|유의어|\b(?:allowed|accepted|alternat\w+|synonyms?|alias(?:es)?)\b/,
  ],
  [
    'wanted',
    /권장|권고|추천|선호|바른|옳은|맞는|좋은|표준|통일|채택|확정|순화|대체|^대신|쓴다|쓸 |쓰세요|쓰는|사용할|(?:수정|변경|교정) ?후|[✅✓✔⭕👍]|^o$|\(o\)|\b(?:prefer(?:red)?|correct|right|good|expected|recommended|approved|canonical|standard|wanted|replacement|instead|after|to be)\b/u,
  ],
  [
    'korean',
    /한글|한국어|국문|국어|우리말|번역|역어|대역|음차|\b(?:ko|kr|kor|korean|hangul|targets?|translat\w+|to)\b/,
  ],
  ['english', /영어|영문|원문|원어|\b(?:en|eng|english|source|src|original|from)\b/],
  ['choice', /표기|^사용$|^(?:use|write|do|spelling|form)\b/],
  ['term', /용어|단어|낱말|표제어|표현|개념|\b(?:terms?|words?|keywords?|concept)\b/],
];

const MAX_TITLE = 40;
const LANGUAGE = /^(?:ja|jp|zh|cn|tw|fr|de|es|pt|ru|vi)\b|일본어|중국어|japanese|chinese/;

function roleIn(words: string): Role | undefined {
  return ROLES.find(([, pattern]) => pattern.test(words.trim()))?.[0];
}

/** The role that a column's title, or a key, names. Brackets count where the rest says little: 한국어 (비고 참조). */
export const roleOf: (title: string) => Role | undefined = memoize((title: string) => {
  if (title.length > MAX_TITLE) return undefined;
  const words = title
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\s_*`-]+/g, ' ')
    .trim()
    .toLowerCase();
  if (LANGUAGE.test(words)) return 'other';
  const [outside, whole] = [roleIn(words.replace(/\(.*\)/, '')), roleIn(words)];
  return whole === 'banned' || outside === 'term' || outside === 'choice' ? whole : (outside ?? whole);
}, 1000);

export const givesForm = (role: Role | undefined): boolean =>
  role === 'korean' || role === 'wanted' || role === 'choice';

export const namesTerm = (role: Role | undefined): boolean =>
  role === 'english' || role === 'term' || role === 'banned';
