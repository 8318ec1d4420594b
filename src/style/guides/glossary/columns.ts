import { memoize } from '../../../base/memo.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { BLANK, formsOf, hasHangul, SCRIPT } from './cells.ts';
import type { Table } from './types.ts';
import { hasRejection, saysKeep, tickOf, verdictOf } from './verdicts.ts';
import { isVouchedFor, isWording } from './vouch.ts';

/**
 * What a column is for. `korean` is the translation, and `wanted` overrules it. `choice` is a title such as
 * 표기 or Use, which beside a translation may only pick among the row's forms. `term` is in either language.
 */
export type Role = keyof typeof ROLES;

/** The first match decides, since 번역 금지 is no translation and 잘못된 표기 no spelling to use. */
const ROLES = {
  keep: /^(?:keep|dnt|untranslated|preserved?)\b|(?:not|no|n't|dont|never|non) ?translat|(?:영어|영문|원어|원문) ?유지|(?:번역|음차) ?(?:안|금지|제외|불가|하지)/,
  note: /비고|설명|메모|참고|이유|사유|근거|의미|뜻|정의|맥락|문맥|용도|주의|\b(?:notes?|comments?|remarks?|reasons?|why|description|definition|meaning|context|usage|when|prh)\b/,
  status: /상태|현황|판정|\b(?:status|state|verdict)\b/,
  other:
    /여부|유무|\?$|[성역토당안록정인수]자$|번역가|날짜|[정록성인택]일$|출처|논의|분류|분야|번호|품사|예문|용례|횟수|빈도|^예시?$|(?:영어|영문|원문|번역|사용|한국어) ?예시?$|\b(?:author|translator|by|date|id|category|url|link|count|uses|posts|language|lang|locale|case|specs|examples?)\b/,
  banned:
    /금지|금칙|미사용|비표기|비권장|비추천|지양|잘못|틀린|틀리|나쁜|오[기역용]|오표기|비표준|비선호|(?:쓰|사용하|권장하)지|안 ?[쓰쓸함]|말고$|피[할하해]|(?:수정|변경|교정) ?전|^초안(?:$|에)|기존|이전|정규 ?(?:표현)?식|[❌✗✘🚫👎]|^x$|\(x\)|\b(?:avoid|forbidden|banned|prohibited|disallowed|discouraged|deprecated|rejected|unwanted|wrong|incorrect|bad|don'?t|not|never|instead of|before|as is|patterns?)\b/u,
  reads: /읽|발음|\b(?:reads|reading|pronunciation)\b/,
  allowed:
    /허용|대안|(?:대체|다른) (?:가능|번역|역어)|동의어|유의어|\b(?:allowed|accepted|alternat\w+|synonyms?|alias(?:es)?)\b/,
  wanted:
    /권장|권고|추천|지향|선호|바른|옳은|맞는|좋은|표준|통일|채택|확정|최종|개정|^수정$|수정안|변경안|순화|대체|^대신|^이렇게(?:$| [쓰써적고바](?!\S*[면도]))|쓴다|쓸 |쓰세요|쓰는|사용할|(?:수정|변경|교정) ?후|[✅✓✔⭕👍]|^o$|\(o\)|\b(?:prefer(?:red)?|correct|right|good|expected|recommended|approved|canonical|standard|wanted|replacement|instead|after|to be)\b/u,
  korean:
    /한글|한국어|국문|국어|우리말|번역|역어|대역|음차|\b(?:ko|kr|kor|korean|hangul|targets?|translat\w+|to)\b/,
  english: /영어|영문|원문|원어|\b(?:en|eng|english|source|src|original|from)\b/,
  choice: /표기|^사용$|^(?:use|write|do|spelling|form)\b/,
  term: /용어|단어|낱말|표제어|표현|개념|\b(?:terms?|words?|keywords?|concept)\b/,
};

const ASKS_ENGLISH = /(?:영어|영문으|원어|원문으)로 (?:[쓴씁써]|적[는습어])|in english/i;
const MAX_TITLE = 40;
const LANGUAGE = /^(?:ja|jp|zh|cn|tw|fr|de|es|pt|ru|vi)\b|일본어|중국어|japanese|chinese/;

function roleIn(words: string): Role | undefined {
  const role = (Object.keys(ROLES) as Role[]).find((one) => ROLES[one].test(words.trim()));
  return givesForm(role) && hasRejection(words) ? 'banned' : role;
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

/** A title that says no more than its role: 권장 표기, but not 표준 문서 or 옛 번역. */
export function isPlainTitle(title: string): boolean {
  const words = title.replace(/\(.*\)|\[.*\]/, '').match(/\p{L}+/gu) ?? [];
  return words.every((word) => /^(?:korean|wanted|choice|term)$/.test(roleOf(word) ?? ''));
}

/** A column's shape shows in this many rows. */
const SAMPLE = 60;

/** Some titles leave the role to the cells: 용어 beside English, and any title over English beside Korean. */
function titledRoles({ header, rows, context }: Table): Role[] {
  const roles = header.cells.map(roleOf);
  const formsAt = (index: number): string[] =>
    rows.flatMap(({ cells }) => formsOf(cells[index] ?? '').slice(0, 1));
  const isEnglish = (role: Role | undefined, index: number): boolean =>
    role === undefined && formsAt(index).filter((form) => !hasHangul(form)).length > rows.length / 2;
  const untitled = roles.includes('korean') && !roles.some(namesTerm) ? roles.findIndex(isEnglish) : -1;
  // Beside a ban, the English is the form to write only if the lead-in says so.
  const wantsEnglish =
    roles.toSorted().join() === 'banned,english' && ASKS_ENGLISH.test(context.at(-1) ?? '');
  return roles.map((role, index) => {
    if (role === 'english' && wantsEnglish) return 'wanted';
    if (role !== 'term') return index === untitled ? 'english' : (role ?? 'other');
    if (roles.includes('english') && !roles.includes('korean') && formsAt(index).some(hasHangul))
      return 'korean';
    return !roles.some(givesForm) && roles.includes('banned') ? 'wanted' : role;
  });
}

/**
 * Each column's role, by its title and by what it holds: 확정 may head the forms to use, or ticks, or people.
 * Undefined where the wanted column stays open.
 */
export function rolesOf(table: Table, lexicon: Lexicon): Role[] | undefined {
  const titled = titledRoles(table);
  // Beside a column of bans, 용어 holds the wanted form, unless a column of unknown title has forms too.
  const promoted = titled.findIndex(
    (role, at) => role === 'wanted' && roleOf(table.header.cells[at] ?? '') === 'term',
  );
  const columns = titled.map((role, index) => {
    const cells = table.rows.slice(0, SAMPLE).flatMap((row) => {
      const text = row.cells[index] ?? '';
      const terms = row.cells.filter(
        (_, at) => at !== index && (/english|term|korean|banned/.test(titled[at] ?? '') || at === promoted),
      );
      return BLANK.test(text) ? [] : [{ text, terms }];
    });
    const isKnown = ({ text, terms }: (typeof cells)[number]): boolean =>
      saysKeep(text) ||
      SCRIPT.test(text) ||
      formsOf(text).some((form) => terms.flatMap(formsOf).some((term) => isVouchedFor(term, form, lexicon)));
    return { role, title: table.header.cells[index] ?? '', cells, isKnown };
  });
  const hasRivals = titled.filter(givesForm).length > 1;
  let isOpen =
    promoted >= 0 &&
    columns.some(
      ({ title, cells, isKnown }) => !roleOf(title) && cells.filter(isKnown).length > cells.length / 2,
    );
  const roles = columns.map(({ role, title, cells, isKnown }): Role => {
    if (role === 'note' && cells.filter(({ text }) => tickOf(text)).length > cells.length / 2) return 'other';
    // Alone, 번역 담당 is still no column of translations.
    isOpen ||=
      givesForm(role) && !hasRivals && cells.length > 1 && !isPlainTitle(title) && !cells.some(isKnown);
    const mayBeStatus = role === 'banned' || role === 'allowed' || (givesForm(role) && hasRivals);
    if (!mayBeStatus || cells.length === 0) return role;
    const verdicts = cells.filter((cell) => verdictOf(cell.text) && !isKnown(cell));
    if (verdicts.length > cells.length / 2) return 'other';
    if (!givesForm(role) || role === 'choice' || cells.filter(isKnown).length >= cells.length / 3)
      return role;
    // Nothing vouches for the column, and it has a rival. It may still hold a team's own words.
    const texts = cells.map(({ text }) => text);
    if (!isPlainTitle(title) || new Set(texts).size <= texts.length / 2) return 'other';
    const isWords = texts.every((text) => hasHangul(text) && isWording(text, lexicon));
    isOpen ||= role === 'wanted' && !(isWords && /권장|표기|번역|용어|prefer|use/i.test(title));
    return role;
  });
  const count = (role: Role): number => roles.filter((other) => other === role).length;
  return isOpen || count('wanted') > 1 || (count('wanted') === 0 && count('korean') > 1) ? undefined : roles;
}
