import { englishKey } from '../../../base/english-key.ts';
import { addTo } from '../../../base/grouped.ts';
import { memoize } from '../../../base/memo.ts';
import { pluralOf } from '../../../terms/term.ts';
import { matchesWhole, patternOf } from '../../rules/pattern.ts';
import { isRow, originOf } from '../passages.ts';
import { capitalOf } from '../prose/forms.ts';
import type { Advice, TermQuery } from '../types.ts';
import { hasHangul, isPattern } from './cells.ts';
import type { Entry } from './types.ts';
import { leavesChoice } from './verdicts.ts';

/** A pattern with no wildcard, range or escape matches only the syllables that it shows. */
function hasSyllablesOf(form: string, pattern: string): boolean {
  return (
    /[.-]|\[\^|\\[^bs]/.test(pattern) ||
    (form.match(/[가-힣]/g) ?? []).every((syllable) => pattern.includes(syllable))
  );
}

/** Indexes entries, and returns the look-up of what they ask for a term. */
export function glossaryAdviser(entries: readonly Entry[]): (term: TermQuery) => Advice[] {
  const index = new Map<string, Entry[]>();
  for (const entry of entries)
    for (const key of new Set([...entry.english, ...entry.wanted, ...entry.unwanted].map(englishKey)))
      addTo(index, key, entry);
  const wantedAnywhere = new Set(entries.flatMap(({ wanted }) => wanted.map((form) => form.toLowerCase())));
  const compiled = memoize((entry: Entry) =>
    memoize((written: string) => patternOf(written, originOf(entry.passage))),
  );
  // Compiling a pattern is slow, and a row's own English needs none.
  const matches = (entry: Entry, form: string): boolean =>
    (hasHangul(form) || entry.english.length === 0) &&
    entry.unwanted.some((written) => {
      const pattern =
        isPattern(written) &&
        hasHangul(written) === hasHangul(form) &&
        hasSyllablesOf(form, written) &&
        compiled(entry)(written);
      return pattern && matchesWhole(pattern, form);
    });
  const unnamed = entries.filter(({ english, unwanted }) => english.length === 0 && unwanted.some(isPattern));

  return (term) => {
    const forms = [term.english, ...term.hangul, ...term.korean].filter(Boolean);
    const key = englishKey(term.english);
    // Glossaries list some terms in the plural.
    const names = [index.has(key) || key.length < 3 ? key : pluralOf(key)];
    const keys = [...names, ...forms.map(englishKey)];
    if (unnamed.length === 0 && !keys.some((one) => index.has(one))) return [];
    const found = new Set([
      ...keys.flatMap((one) => index.get(one) ?? []),
      ...unnamed.filter((entry) => forms.some((form) => matches(entry, form))),
    ]);

    return [...found].flatMap((entry): Advice[] => {
      const { passage, note, isLoose } = entry;
      const isClear = !isLoose && !leavesChoice(isRow(passage.text) ? { ...passage, text: note } : passage);
      const excerpt = { ...passage, namesWord: true, isClear };
      const stated = [
        ...entry.unwanted.filter((form) => !isPattern(form)),
        ...forms.filter((form) => matches(entry, form)),
      ];
      const isOwn = [...entry.english, ...entry.wanted].some((form) => names.includes(englishKey(form)));
      const isSameWord = (form: string): boolean =>
        entry.wanted.some((one) => englishKey(one) === englishKey(form));
      // A row for another English word, or for none, rules only on the Korean forms that it names.
      const isNamed = [...term.hangul, ...term.korean].some(isSameWord);
      if (!isOwn && !isNamed && !stated.some((form) => forms.includes(form))) return [];
      // A translation has other meanings too, so a row rejects it only by naming it, or by spacing it differently.
      const spellings = isOwn || (isNamed && entry.english.length === 0) ? term.hangul : [];
      const isExact = entry.isLoose || entry.unwanted.some(isPattern);
      const rivals = [
        ...(isOwn ? [term.english] : []),
        ...(isExact ? [] : spellings),
        ...forms.filter(isSameWord),
      ];
      const implied = rivals.filter(
        (form) => !wantedAnywhere.has(form.toLowerCase()) && !(hasHangul(form) && entry.note.includes(form)),
      );
      // A capital at the start of a cell is not a rule on letter case.
      const isCell = isRow(passage.text) || !/[다요][.:]? \(?[A-Za-z]/.test(passage.text);
      const isCapital = entry.wanted[0] === capitalOf(term.english) && !stated.includes(term.english);
      const isCapitalised = isCell && isCapital && !term.isName;
      // Nor is a plural: `props | props` keeps `prop` too.
      const isPlural = names[0] !== key && entry.wanted.some((form) => englishKey(form) === names[0]);
      const wanted = [...new Set([...(isCapitalised || isPlural ? [term.english] : []), ...entry.wanted])];
      const isContested = (form: string): boolean =>
        wanted.includes(form) ||
        (wantedAnywhere.has(form.toLowerCase()) && form.toLowerCase() !== entry.wanted[0].toLowerCase());
      const unwanted = [
        ...stated.filter((form) => isOwn || hasHangul(form) || forms.includes(form)),
        ...implied,
      ];
      return [{ excerpt, wanted, unwanted: [...new Set(unwanted)].filter((form) => !isContested(form)) }];
    });
  };
}
