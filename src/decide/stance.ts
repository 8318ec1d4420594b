import { englishKey } from '../base/english-key.ts';
import type { Advice, Excerpt } from '../style/guides/types.ts';
import { isOutweighed } from './outweigh.ts';
import type { Evidence, Stratum } from './types.ts';

/** What a guide says of one change. */
export interface Stance {
  readonly excerpt: Excerpt;
  readonly isFor: boolean;
}

function lists(forms: readonly string[], key: string, keyOf: (text: string) => string): boolean {
  return forms.some((form) => keyOf(form) === key || `${keyOf(form)}s` === key);
}

/** Whether an excerpt could take a stance against a form with this key, in any change. */
export function mayReject({ unwanted }: Advice, key: string): boolean {
  return lists(unwanted, key, englishKey);
}

export function wants({ wanted }: Advice, key: string): boolean {
  return lists(wanted, key, englishKey);
}

/** Excerpts that name the term come first. Among equals, one that keeps what is written wins. */
export function stanceOf(
  change: Pick<Evidence, 'advice' | 'kind' | 'written' | 'wanted'>,
): Stance | undefined {
  const { advice, kind, written, wanted } = change;
  // Glossaries capitalise their entries freely, so their letter case is no rule.
  if (advice.length === 0 || kind === 'case') return undefined;
  const keyOf = kind === 'spacing' ? (text: string): string => text.toLowerCase() : englishKey;
  const has = (forms: readonly string[], text: string): boolean => lists(forms, keyOf(text), keyOf);
  const stances = advice.flatMap(({ excerpt, ...forms }): Stance[] => {
    if (has(forms.wanted, written.text) && has(forms.wanted, wanted.text) && kind === 'spelling') return [];
    if (has(forms.wanted, written.text)) return [{ excerpt, isFor: false }];
    // `function: 함수` does not speak against 기능, nor 쓰레드 → 스레드 against `thread`.
    if (has(forms.wanted, wanted.text))
      return has(forms.unwanted, written.text) ? [{ excerpt, isFor: true }] : [];
    return has(forms.unwanted, wanted.text) && !has(forms.unwanted, written.text)
      ? [{ excerpt, isFor: false }]
      : [];
  });
  const nearest = stances.filter(({ excerpt }) => excerpt.namesWord === stances[0]?.excerpt.namesWord);
  return nearest.find(({ isFor }) => !isFor) ?? nearest[0];
}

export function stratumOf(
  change: Pick<Evidence, 'advice' | 'kind' | 'link' | 'written' | 'wanted' | 'sides'>,
): Stratum {
  const stance = stanceOf(change);
  if (stance?.isFor && stance.excerpt.namesWord)
    return change.kind === 'translation' || change.kind === 'to-hangul' ? 'translated' : 'named';
  return stance?.isFor && !isOutweighed(change) ? 'general' : change.kind;
}

/** Whether somebody has written down that this very word is to change. */
export function isByName(stratum: Stratum | 'error'): boolean {
  return stratum === 'named' || stratum === 'translated' || stratum === 'rule';
}
