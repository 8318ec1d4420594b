import { memoize } from '../../../base/memo.ts';
import type { Advice, TermQuery } from '../types.ts';
import { featuresOf, namesScript, type Scene } from './features.ts';
import { forward, type Network, rowsOf, type Verdict, VERDICTS } from './network.ts';
import type { Retrieval, Sighting } from './scenes.ts';
import { isKorean, type Token } from './tokens.ts';

/** Below these probabilities the reader abstains. A general rule bears on every term, so it must be plainer. */
const SURE = { naming: 0.8, general: 0.9 } as const;

/** They stand for any form in their script that the excerpt does not show. */
export const ANY_ENGLISH = 'a';
export const ANY_HANGUL = '가';

/** The forms to ask about: those that the excerpt shows, and a script's if the scene names one. */
export function questionsOf({ zones, isDocumentPart }: Scene): string[] {
  const shown = [...new Set([...zones.own, ...zones.next].flatMap(({ form }) => form ?? []))];
  // 코드는 번역하지 않는다 is about code. The word is meant where it is quoted, listed or set against another form.
  const isCited = (token: Token, index: number): boolean =>
    token.quote > 0 ||
    (!token.tail && [index - 1, index + 1].every((at) => /^[,:().]?$/.test(zones.own[at]?.text ?? '')));
  if (
    isDocumentPart &&
    shown.length < 2 &&
    !zones.own.some((token, index) => token.form && isCited(token, index))
  )
    return [];
  if (!Object.values(zones).some(namesScript)) return shown;
  return [
    ...shown,
    ...[ANY_ENGLISH, ANY_HANGUL].filter((any) => !shown.some((form) => isKorean(form) === isKorean(any))),
  ];
}

type Verdicts = ReadonlyMap<string, Verdict>;

function verdictsOf(scene: Scene, network: Network): Verdicts {
  const sure = SURE[scene.general ? 'general' : 'naming'];
  const verdicts = new Map(
    questionsOf(scene).map((form) => {
      const { probabilities } = forward(network, rowsOf(network, featuresOf(scene, form)));
      return [form, VERDICTS[probabilities.findIndex((one) => one >= sure)] ?? 'silent'];
    }),
  );
  // A rule is read from each side, and counts only if both readings agree.
  const given = new Set(verdicts.values());
  return verdicts.size === 1 || (given.has('wanted') && given.has('unwanted')) ? verdicts : new Map();
}

/** Spells out what the verdicts mean for the forms that the excerpt does not show. */
function formsOf(verdicts: Verdicts, term: TermQuery): Pick<Advice, 'wanted' | 'unwanted'> {
  const english = term.english ? [term.english] : [];
  const judged = (verdict: Verdict): string[] =>
    [...verdicts].flatMap(([form, given]) => (given === verdict ? [form] : []));
  const spelt = (form: string, korean: readonly string[]): readonly string[] =>
    form === ANY_ENGLISH ? english : form === ANY_HANGUL ? [...term.hangul, ...korean] : [form];
  const stated = judged('wanted').flatMap((form) => spelt(form, term.korean));
  const banned = judged('unwanted').flatMap((form) => spelt(form, []));
  const known = [...english, ...term.hangul];
  const left = known.filter((form) => !banned.includes(form));
  const isOneScriptLeft =
    banned.length > 0 &&
    new Set(left.map(isKorean)).size === 1 &&
    !banned.some((form) => isKorean(form) === isKorean(left[0] ?? ''));
  const wanted = stated.length === 0 && isOneScriptLeft ? left : stated;
  if (new Set(wanted.map(isKorean)).size > 1 || (wanted.length === 0 && left.length === 0))
    return { wanted: [], unwanted: [] };
  // "스레드, not 쓰레드" chooses a spelling, and says nothing against the English.
  const isOnSpelling = banned.length > 0 && [...wanted, ...banned].every(isKorean);
  const implied = wanted.length === 0 ? [] : isOnSpelling ? term.hangul : known;
  return { wanted, unwanted: [...new Set([...banned, ...implied])].filter((form) => !wanted.includes(form)) };
}

export const isDecided = ({ wanted, unwanted }: Advice): boolean => wanted.length + unwanted.length > 0;

/** Reads the passages that name a term, and the general rules. The network is loaded when there is something to read. */
export function proseAdviser(
  retrieval: Retrieval,
  network: () => Network,
): Record<'naming' | 'general', (term: TermQuery) => Advice[]> {
  const read = ({ passage, scene }: Sighting) => ({
    excerpt: { ...passage, namesWord: !scene.general },
    verdicts: verdictsOf(scene, network()),
  });
  const general = memoize((isName: boolean) =>
    retrieval
      .general(isName)
      .map(read)
      .filter(({ verdicts }) => verdicts.size > 0),
  );
  return {
    naming: (term) =>
      retrieval
        .naming(term)
        .map(read)
        .map(({ excerpt, verdicts }) => ({ excerpt, ...formsOf(verdicts, term) })),
    general(term) {
      // A rule on names, which other terms do not get, comes first.
      const isShared = ({ excerpt }: { excerpt: Advice['excerpt'] }): number =>
        Number(general(false).some((other) => other.excerpt.text === excerpt.text));
      const rules = general(term.isName).toSorted((one, other) => isShared(one) - isShared(other));
      return term.english
        ? rules.map(({ excerpt, verdicts }) => ({ excerpt, ...formsOf(verdicts, term) })).filter(isDecided)
        : [];
    },
  };
}
