import { englishKey } from '../../base/english-key.ts';
import type { Lexicon } from '../../terms/lexicon/types.ts';
import { formOf, termsOf } from '../../terms/term.ts';
import type { Form } from '../../terms/types.ts';
import { countsFor } from './counts.ts';
import type { HabitIndex } from './habit.ts';

export interface SiteForm extends Form {
  readonly uses: number;
  readonly posts: number;
}

/** A term with the exact forms that a site writes in its sentences, the commonest first. */
export interface SiteTerm {
  /** Its English name, or the commonest form where it has none. */
  readonly term: string;
  readonly isName: boolean;
  readonly forms: readonly SiteForm[];
}

/**
 * Every term that a site writes. A form goes to its likeliest meaning. A Korean word joins a term only as its strict
 * translation, and only where the site also writes the loanword or the English.
 */
export function siteTerms(habit: HabitIndex, lexicon: Lexicon): SiteTerm[] {
  const counts = countsFor(habit);
  const groups = new Map<string, { id: string | undefined; isName: boolean; forms: SiteForm[] }>();
  const forms = habit
    .keysWith(1, /^(?:[가-힣]+|[^가-힣]+)$/)
    .flatMap((key) => counts.of(key))
    .map(({ text, uses, posts }) => ({ ...formOf(text, lexicon), uses, posts }));
  for (const form of [
    ...forms.filter(({ script }) => script !== 'korean'),
    ...forms.filter(({ script }) => script === 'korean'),
  ]) {
    const key = englishKey(form.text);
    const term = termsOf(form, undefined, lexicon).find(
      ({ id, forms: known }) =>
        form.script !== 'korean' ||
        (groups.has(englishKey(id)) &&
          known.some(({ text, isLoose }) => !isLoose && englishKey(text) === key)),
    );
    const name = term ? englishKey(term.id) : key;
    const group = groups.get(name) ?? { id: term?.id, isName: term?.isName ?? false, forms: [] };
    group.forms.push(form);
    groups.set(name, group);
  }
  return Array.from(groups.values(), ({ id, isName, forms: own }) => {
    const sorted = own.sort((a, b) => b.uses - a.uses);
    return { term: id ?? sorted[0]?.text ?? '', isName, forms: sorted };
  });
}
