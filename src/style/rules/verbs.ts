import { endingOf } from '../../terms/hangul/letters.ts';
import { tailKind } from '../../terms/hangul/tail.ts';
import type { Rewrite, TermRule } from './types.ts';

const DERIVED = /[가-힣](?:하|되|시키)다$/;
/** ㄴ, ㄹ, ㅁ, ㅂ and ㅆ as the last letter of a syllable. */
const [N, L, M, P, SS] = ['\u11AB', '\u11AF', '\u11B7', '\u11B8', '\u11BB'];
/** How a stem's last vowel runs into 어: 오 → 와, 키 → 켜. */
const CONTRACTED: readonly (readonly [RegExp, string])[] = [
  [/\u1112\u1161$/, '\u1112\u1162'],
  [/([\u1161\u1169])\u1105\u1173$/, '$1\u11AF\u1105\u1161'],
  [/([\u1161-\u1175])\u1105\u1173$/, '$1\u11AF\u1105\u1165'],
  [/\u1169$/, '\u116A'],
  [/\u116E$/, '\u116F'],
  [/\u116C$/, '\u116B'],
  [/\u1175$/, '\u1167'],
  [/\u1173$/, '\u1165'],
];

/** A regular verb's stem as it stands in 하, 한, 할, 함, 합, 해 and 했. */
function shapesOf(verb: string): string[] {
  const stem = verb.slice(0, -1);
  const letters = stem.normalize('NFD');
  const vowel = /[\u1161\u1169].$/.test(letters) ? '아' : '어';
  const [from, to] = CONTRACTED.find(([end]) => end.test(letters)) ?? [/$/, ''];
  const ending = endingOf(stem);
  const infinitive = ending === 'vowel' ? letters.replace(from, to) : letters + vowel;
  const open = ending === 'rieul' ? letters.slice(0, -1) : letters;
  const closed = ending === 'consonant' ? ['은', '을', '음', '습'] : [N, L, M, P];
  return [letters, ...closed.map((end) => open + end), infinitive, infinitive + SS].map((shape) =>
    shape.normalize('NFC'),
  );
}

const SHAPES_OF_HADA = shapesOf('하다');

/**
 * The rule that reports a banned verb in its other forms: 훈련합니다 for 훈련하다. It only warns, since another verb
 * may need other words around it. Undefined where `word` is no verb: 람다 and 캐나다 are not.
 */
export function inflectedRule(word: string, term: TermRule): TermRule | undefined {
  const isVerb = DERIVED.test(word) || DERIVED.test(term.use) || (word.length > 2 && term.use.endsWith('다'));
  if (!isVerb || !/^[가-힣 ]+다$/.test(word) || !/[가-힣]$/.test(term.use)) return undefined;
  const verb = term.use.endsWith('다') ? term.use : `${term.use}하다`;
  const [written, wanted] = [shapesOf(word), shapesOf(verb)];
  // Only after a vowel do two verbs take the same endings.
  const isParallel = [word, verb].every((one) => endingOf(one.slice(0, -1)) === 'vowel');
  const open = word
    .slice(0, -1)
    .normalize('NFD')
    .replace(/\u11AF$/, '')
    .normalize('NFC');
  const rewrite: Rewrite = ([, stem = '', ending = '']) => {
    const shape = Math.max(0, written.indexOf(stem));
    if (tailKind(SHAPES_OF_HADA[shape] + ending) !== 'verb' && !/^(?:으|는다)/.test(ending)) return undefined;
    // 하여 is 해 written out.
    if (shape === 0 && /^[여였어었]/.test(ending))
      return isParallel ? `${wanted[/^[여어]/.test(ending) ? 5 : 6]}${ending.slice(1)}` : verb;
    return isParallel ? wanted[shape] + ending : verb;
  };
  const stems = [...written, open].toSorted((one, other) => other.length - one.length);
  const pattern = `/(?<![가-힣])(${stems.join('|')})([가-힣]{0,12})/`;
  return { ...term, use: verb, not: [pattern], severity: 'warning', rewrite };
}
