import { englishKey } from '../../../base/english-key.ts';
import { hasHangul } from '../glossary/cells.ts';
import type { Advice, TermQuery } from '../types.ts';
import type { Vote } from './votes.ts';

/** What is left to write, where a passage asks for no form by name. */
function implied(
  term: TermQuery,
  shown: readonly string[],
  against: readonly string[],
  scripts: ReadonlySet<boolean>,
): string[] {
  const english = term.english ? [term.english] : [];
  const spared = shown.filter((form) => !against.includes(form));
  const korean = spared.some(hasHangul)
    ? spared.filter(hasHangul)
    : [...term.hangul, ...term.korean].filter((form) => !against.includes(form));
  if (scripts.size > 0) return scripts.has(true) ? english : korean;
  if (against.length === 0) return [];
  if (spared.length > 0) return spared;
  if (!against.some(hasHangul)) return korean;
  // "쓰레드라고 쓰지 않는다" forbids one spelling, and does not ask for the English.
  const usual = term.hangul.slice(0, 1);
  const isOnVariant = against.every(
    (form) => hasHangul(form) && englishKey(form) !== englishKey(usual.join()),
  );
  return isOnVariant ? usual : english;
}

/** The forms that votes come to, for a term of which the text shows `shown`. Both are empty where they disagree. */
export function tally(
  votes: readonly Vote[],
  term: TermQuery,
  shown: readonly string[],
): Omit<Advice, 'excerpt'> {
  // A rule follows its preamble, so the last word on a form stands.
  const last = [...new Map(votes.flatMap((vote) => (vote.form ? [[vote.form, vote]] : []))).values()];
  const named = (isFor: boolean): string[] =>
    last.flatMap((vote) => (vote.isFor === isFor && vote.form) || []);
  const [asked, against] = [named(true), named(false)];
  // 번역하지 않고 음차한다 does not ask for the English.
  const basis = asked.length > 0 || votes.some((vote) => vote.basis === 'script') ? 'script' : 'verb';
  /** True stands for English. */
  const scripts = new Set(
    votes.filter((vote) => vote.basis === basis).map(({ isEnglish, isFor }) => isEnglish === isFor),
  );
  const wanted = asked.length > 0 ? asked : implied(term, shown, against, scripts);

  const isEnglish = wanted.some((form) => !hasHangul(form));
  const isTranslated =
    wanted.every((form) => hasHangul(form) && !term.hangul.includes(form)) && asked.length > 0;
  const disagrees =
    (isEnglish && wanted.some(hasHangul)) ||
    (scripts.has(!isEnglish) && !isTranslated) ||
    wanted.some((form) => against.includes(form));
  const isUndecided = asked.length > 1 && last.some(({ isFor, isListed }) => isFor && !isListed);
  if (wanted.length === 0 || disagrees || isUndecided) return { wanted: [], unwanted: [] };
  // "스레드, not 쓰레드" says nothing against the English, unless it names that too.
  const isOnScript =
    scripts.has(false) || shown.includes(term.english) || (shown.length === 1 && against.length === 0);
  const rivals = [
    ...shown.filter((form) => against.includes(form) || !term.korean.includes(form) || asked.length > 0),
    ...term.hangul,
    ...(isOnScript && term.english ? [term.english] : []),
  ];
  return {
    wanted: [...new Set(wanted)],
    unwanted: [...new Set(rivals)].filter((form) => !wanted.includes(form)),
  };
}
