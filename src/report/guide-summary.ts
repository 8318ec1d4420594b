import { type Language, type Message, shortened } from '../base/message.ts';
import type { GeneralRule, GuideSummary } from '../style/guides/summary.ts';
import type { Excerpt } from '../style/guides/types.ts';
import type { RuleSet, TermRule } from '../style/rules/types.ts';
import { shortTable } from './layout.ts';

const LONGEST = 40;
const FEW_FORMS = 3;

/** A glossary's row also stands for each spelling that the lexicon knows, and those are many. */
function changeRow({ origin, not, use }: TermRule, most: number): string[] {
  const forms = most === Infinity || not.length <= FEW_FORMS ? not : [...not.slice(0, FEW_FORMS), '…'];
  return [origin, `${forms.join(', ')} → ${use}`];
}

const quoteRow = ({ path, line, text }: Excerpt): string[] => [
  `${path}:${line}`,
  `“${shortened(text, LONGEST)}”`,
];

function meaningOf({ isOnNames, isForEnglish }: GeneralRule): Message {
  return {
    en: `${isOnNames ? 'names' : 'terms'} in ${isForEnglish ? 'English' : 'Korean'}`,
    ko: `${isOnNames ? '이름은' : '용어는'} ${isForEnglish ? '영어로' : '한글로'}`,
  };
}

/** In the guides' own order. Each row starts with its `file:line`. */
function byLine(rows: string[][], most: number, language: Language): string {
  const sorted = rows.toSorted(([a = ''], [b = '']) => a.localeCompare(b, 'en', { numeric: true }));
  return shortTable(sorted, most, language);
}

/** Each rule beside the guide's line that it comes from. */
export function describeRules({ terms, keep }: RuleSet, language: Language, most: number): string {
  const kept = keep.map(({ origin, word }) => [
    origin,
    { en: `keep ${word}`, ko: `${word} 그대로 둠` }[language],
  ]);
  return byLine([...terms.map((term) => changeRow(term, most)), ...kept], most, language);
}

export function describeSummary(summary: GuideSummary, language: Language, most: number): string {
  const section = (heading: Message, body: string): string => body && `${heading[language]}\n${body}`;
  const listed = (rows: string[][]): string => byLine(rows, most, language);
  return [
    section(
      { en: 'Your guide clearly asks for:', ko: '가이드가 분명하게 권하는 표기:' },
      describeRules(summary.clear, language, most),
    ),
    section(
      {
        en: 'General rules in your guide, weighed word by word:',
        ko: '가이드의 일반 원칙(단어마다 따져서 적용):',
      },
      listed(summary.general.map((rule) => [...quoteRow(rule.excerpt), `→ ${meaningOf(rule)[language]}`])),
    ),
    section(
      {
        en: 'Less clear in your guide, so judged sentence by sentence:',
        ko: '가이드에서 덜 분명한 표기(문장마다 따져서 적용):',
      },
      listed(summary.doubtful.map((term) => changeRow(term, most))),
    ),
    section(
      {
        en: 'These lines name a term, but no rule could be read from them:',
        ko: '용어가 나오지만 규칙을 읽어 내지 못한 줄:',
      },
      listed(summary.unread.map(quoteRow)),
    ),
  ].join('');
}
