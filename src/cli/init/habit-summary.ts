import { type Language, type Message, plural } from '../../base/message.ts';
import { englishKey } from '../../base/english-key.ts';
import type { SiteTerm } from '../../style/habit/site-terms.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { table } from '../../report/layout.ts';
import { printable } from '../../report/printable.ts';

interface Word {
  readonly english: Form;
  readonly hangul: Form;
}

interface Form {
  readonly text: string;
  readonly uses: number;
}

const MIN_USES = 3;
const ONE_WAY = 0.8;

const GROUPS = {
  english: { en: 'In English', ko: '영어 표기', shown: 4 },
  hangul: { en: 'In Hangul', ko: '한글 표기', shown: 4 },
  both: { en: 'Both ways', ko: '혼용', shown: 2 },
} as const satisfies Record<string, Message & { shown: number }>;
type Group = keyof typeof GROUPS;

/** The commonest form in a script, with the uses of all. */
function sideOf({ forms }: SiteTerm, wanted: 'english' | 'loanword'): Form {
  const own = forms.filter(({ script }) => script === wanted);
  return { text: own[0]?.text ?? '', uses: own.reduce((sum, { uses }) => sum + uses, 0) };
}

function groupOf({ english, hangul }: Word): Group | undefined {
  const uses = english.uses + hangul.uses;
  if (uses < MIN_USES) return undefined;
  return english.uses >= ONE_WAY * uses ? 'english' : hangul.uses >= ONE_WAY * uses ? 'hangul' : 'both';
}

/** The commonest words that a site writes in English, in Hangul and both ways, with their counts. */
export function habitSummary(terms: readonly SiteTerm[], lexicon: Lexicon, language: Language): string {
  const words = terms
    .filter(({ term }) => lexicon.spellingsOf(englishKey(term)).length > 0)
    .map((term): Word => ({ english: sideOf(term, 'english'), hangul: sideOf(term, 'loanword') }));
  const rows = (Object.keys(GROUPS) as Group[]).map((group) => {
    const formsOf = (word: Word): Form[] => (group === 'both' ? [word.english, word.hangul] : [word[group]]);
    const weightOf = (word: Word): number => Math.min(...formsOf(word).map(({ uses }) => uses));
    const members = words.filter((word) => groupOf(word) === group).sort((a, b) => weightOf(b) - weightOf(a));
    const examples = members.slice(0, GROUPS[group].shown).map((word) =>
      formsOf(word)
        .map(({ text, uses }) => `${printable(text)} ${uses}`)
        .join(' : '),
    );
    const count = { en: plural(members.length, 'word'), ko: `${members.length}개` }[language];
    return [
      GROUPS[group][language],
      count,
      [...examples, ...(members.length > examples.length ? ['…'] : [])].join(', '),
    ];
  });
  return table(rows);
}
