import type { Ending } from './letters.ts';

/** A morpheme with two forms, such as 을 and 를. */
interface Alternation {
  readonly afterConsonant: string;
  readonly afterVowel: string;
  /** Nothing may follow it, which tells the particle 이 from the copula. */
  readonly isWhole: boolean;
  /** After a vowel the long form is `wrong`, `stiff` (피커이다), or the `usual` one (피커이므로). */
  readonly longForm: 'wrong' | 'stiff' | 'usual';
}

function alternation(pair: string, longForm: Alternation['longForm'], isWhole = false): Alternation {
  const [afterConsonant = '', afterVowel = ''] = pair.split('/');
  return { afterConsonant, afterVowel, isWhole, longForm };
}

const ALTERNATIONS: readonly Alternation[] = [
  ...['을/를', '은/는', '이/가'].map((pair) => alternation(pair, 'wrong', true)),
  ...['과/와', '으로/로', '으론/론', '이에요/에요', '이에요/예요'].map((pair) => alternation(pair, 'wrong')),
  ...['이었/였', '이어/여'].map((pair) => alternation(pair, 'stiff')),
  ...[...'나랑란야'].map((short) => alternation(`이${short}/${short}`, 'wrong')),
  ...[...'라랍래랬랄든다며고면지죠니네냐요'].map((short) => alternation(`이${short}/${short}`, 'stiff')),
  ...[...'므거건던더겠군구잖기긴길듯'].map((short) => alternation(`이${short}/${short}`, 'usual')),
];

const BY_FORM = new Map(
  ALTERNATIONS.flatMap((each) => [each.afterConsonant, each.afterVowel].map((form) => [form, each] as const)),
);
const LONGEST_FORM = 3;

function alternationOf(tail: string): Alternation | undefined {
  for (let length = Math.min(LONGEST_FORM, tail.length); length > 0; length--) {
    const found = BY_FORM.get(tail.slice(0, length));
    if (found && (!found.isWhole || length === tail.length)) return found;
  }
  return undefined;
}

function writtenForm({ afterConsonant, afterVowel }: Alternation, tail: string): string {
  return tail.startsWith(afterConsonant) ? afterConsonant : afterVowel;
}

function formAfter({ afterConsonant, afterVowel }: Alternation, ending: Ending): string {
  const isShort = ending === 'vowel' || (ending === 'rieul' && afterConsonant.startsWith('으'));
  return isShort ? afterVowel : afterConsonant;
}

/** Whether a tail's first morpheme is right after a word with this ending. With no ending: after any word. */
export function agrees(ending: Ending | undefined, tail: string): boolean {
  const found = alternationOf(tail);
  if (!found) return true;
  const written = writtenForm(found, tail);
  if (written === found.afterConsonant && found.longForm !== 'wrong') return true;
  return ending !== undefined && written === formAfter(found, ending);
}

/** The first morpheme of a tail, and the form that it takes after a new ending. */
export interface Repair {
  readonly from: string;
  readonly to: string;
}

/** Undefined when the tail can stay as it is. */
export function repairTail(tail: string, ending: Ending): Repair | undefined {
  const found = alternationOf(tail);
  if (!found) return undefined;
  const from = writtenForm(found, tail);
  const to = found.longForm === 'usual' && from === found.afterConsonant ? from : formAfter(found, ending);
  return from === to ? undefined : { from, to };
}
