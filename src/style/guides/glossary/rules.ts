import { englishKey } from '../../../base/english-key.ts';
import { groupBy } from '../../../base/grouped.ts';
import { GateError } from '../../../base/message.ts';
import type { Lexicon } from '../../../terms/lexicon/types.ts';
import { isKoreanFor, singularsOf, termOf } from '../../../terms/term.ts';
import { originOf } from '../passages.ts';
import { sentenceEntries } from '../prose/advice.ts';
import { patternOf } from '../../rules/pattern.ts';
import type { RuleSet } from '../../rules/types.ts';
import type { GuideFile, GuideReader, Notify } from '../types.ts';
import { hasHangul, isPattern } from './cells.ts';
import { contentsOf, noRuleIn } from './glossary.ts';
import { hasOwnHeader } from './own-sheet.ts';
import type { Entry } from './types.ts';
import { areOneTerm } from './vouch.ts';

/** A row that spells out its English as a pattern means just that: `/\bClass\b/` spares `class`. */
function statedBy(entry: Entry): string[] {
  if (entry.isExact) return [...entry.unwanted];
  const patterns = entry.unwanted.flatMap((form) => patternOf(form, originOf(entry.passage)) ?? []);
  return entry.unwanted.filter(
    (form) => !entry.english.includes(form) || !patterns.some((pattern) => pattern.find(form).length > 0),
  );
}

/** `dependencies | 의존성` holds for `dependency` too, but `bytes | 바이트열` not for `byte`. */
function singularsIn({ english, wanted }: Entry, lexicon: Lexicon): string[] {
  return english
    .flatMap((name) => singularsOf(name.toLowerCase()))
    .filter((name) => isKoreanFor(name, wanted[0], lexicon));
}

/** The loanwords that can only be this entry's English, unless its note speaks of them. */
function impliedBy(entry: Entry, lexicon: Lexicon): string[] {
  const { english, wanted, note } = entry;
  const names = english.length > 0 ? english : wanted.filter((form) => !hasHangul(form));
  const spellingsOf = (name: string): string[] => {
    const listed = lexicon.spellingsOf(englishKey(name));
    if (listed.length > 0)
      return listed
        .filter((word) => word.english.length === 1 && !word.isHomograph)
        .map(({ hangul }) => hangul);
    // The lexicon has `Feature Flag` only word by word.
    const composed = termOf(name, lexicon).forms.filter(({ script }) => script === 'loanword');
    return composed.flatMap(({ text }) => [text, englishKey(text)]);
  };
  // `Skills | Skills` is about 스킬 too.
  const singulars = wanted.some(hasHangul) ? [] : names.flatMap((name) => singularsOf(name.toLowerCase()));
  return [...names, ...singulars, ...singularsIn(entry, lexicon)]
    .flatMap(spellingsOf)
    .filter((hangul) => !note.includes(hangul));
}

/**
 * A glossary as terms. Its rows may disagree where `terms` may not: a form that any row wants is left alone, and one
 * that two rows replace differently is a warning.
 */
export function rulesOf(all: readonly Entry[], lexicon: Lexicon): RuleSet {
  const entries = all.filter(({ term }) => !term);
  const wanted = groupBy(new Set(entries.flatMap((entry) => entry.wanted)), (form) => form.toLowerCase());
  const rulings = new Map<string, { form: string; entry: Entry; isSure: boolean; isStated: boolean }>();
  const rule = (form: string, entry: Entry, isSure: boolean, isStated: boolean): void => {
    const key = isPattern(form) ? form : form.toLowerCase();
    const earlier = rulings.get(key);
    const isCase = isStated && key === entry.wanted[0].toLowerCase() && wanted.get(key)?.length === 1;
    if (wanted.has(key) && !isCase) return;
    if (!earlier) rulings.set(key, { form, entry, isSure, isStated });
    else if (earlier.isStated === isStated && earlier.entry.wanted[0] !== entry.wanted[0])
      earlier.isSure = false;
  };
  for (const entry of entries) for (const form of statedBy(entry)) rule(form, entry, !entry.isLoose, true);
  // `load | 부하` does not say that every 로드 is 부하, but `method | 메서드` does settle 메소드.
  for (const entry of entries.filter(({ unwanted, isExact }) => !isExact && !unwanted.some(isPattern))) {
    for (const form of singularsIn(entry, lexicon)) rule(form, entry, !entry.isLoose, false);
    for (const form of impliedBy(entry, lexicon))
      rule(form, entry, !entry.isLoose && areOneTerm(form, entry.wanted[0], lexicon), false);
  }

  const replacing = [...rulings.values()].map(({ form, entry, isSure }) => ({
    use: (form.endsWith('다') && entry.verb) || entry.wanted[0],
    not: [form],
    reason: entry.note.replace(/\s+/g, ' ') || undefined,
    reads: entry.reads,
    severity: isSure ? undefined : ('warning' as const),
    origin: originOf(entry.passage),
  }));
  const keep = entries.flatMap((entry) =>
    entry.wanted
      .filter((word) => !rulings.has(word.toLowerCase()) && !(entry.isExact && entry.unwanted.length > 0))
      .map((word) => ({ word, origin: originOf(entry.passage) })),
  );
  return { terms: [...all.flatMap(({ term }) => term ?? []), ...replacing], keep };
}

/** Under `guides`, a row's ban on a Korean word that is no known term or noun, such as 거래소, is still reported. */
export function unscannedRules(entries: readonly Entry[], { lexicon, readPost }: GuideReader): RuleSet {
  const isPlainKorean = (form: string): boolean => /^[가-힣][가-힣 ]+$/.test(form);
  const banned = new Set(entries.flatMap(({ unwanted }) => unwanted.filter(isPlainKorean)));
  if (banned.size === 0) return { terms: [], keep: [] };
  const source = Array.from(banned, (form) => `${form}에 쓴다.`).join('\n\n');
  for (const text of readPost({ path: 'forms.md', source }).usage.forms) banned.delete(text);
  const stating = entries.map((entry) => ({
    ...entry,
    term: undefined,
    unwanted: entry.unwanted.filter((form) => banned.has(form)),
  }));
  const ruled = banned.size > 0 ? rulesOf(stating, lexicon).terms : [];
  const terms = ruled.filter(({ not }) => not.some((form) => banned.has(form)));
  return { terms: terms.map((term) => ({ ...term, severity: 'warning' })), keep: [] };
}

/** Throws a `GateError` if the files, which the config calls `name`, have nothing to enforce. */
export function glossaryRules(
  name: string,
  files: readonly GuideFile[],
  reader: GuideReader,
  notify: Notify,
): RuleSet {
  const entries = files
    .map((file) => contentsOf(file, reader, notify))
    .flatMap((guide) => [...guide.entries, ...sentenceEntries(guide.prose, reader.lexicon)]);
  if (entries.length === 0 && !files.some(hasOwnHeader)) throw new GateError(noRuleIn(name));
  return rulesOf(entries, reader.lexicon);
}
