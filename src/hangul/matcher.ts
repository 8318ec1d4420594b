import { GRAMMAR } from './grammar.ts';

// As regular expressions these rules expand to a size that takes 0.1 s to compile, so they are interpreted.

interface Part {
  readonly form: string;
  readonly isOptional: boolean;
}

type Sequence = readonly Part[];

interface Rule {
  /** Alternatives that must start with a certain syllable, by that syllable. */
  readonly bySyllable: ReadonlyMap<string, readonly Sequence[]>;
  readonly others: readonly Sequence[];
}

const ANYTHING = '…';
const rules = new Map<string, Rule>();

function isLiteral(form: string): boolean {
  return form.charCodeAt(0) >= 0xac00;
}

function parseRule(name: string): Rule {
  const source = GRAMMAR[name];
  if (source === undefined) throw new Error(`The grammar has no rule "${name}"`);
  const bySyllable = new Map<string, Sequence[]>();
  const others: Sequence[] = [];
  for (const alternative of source.split(/\s+/)) {
    const parts = (alternative.match(/(?:…|[^+?…]+)\??/g) ?? []).map((part) => ({
      form: part.replace('?', ''),
      isOptional: part.endsWith('?'),
    }));
    const syllable = alternative.charAt(0);
    if (parts[0]?.isOptional || !isLiteral(syllable)) others.push(parts);
    else bySyllable.set(syllable, [...(bySyllable.get(syllable) ?? []), parts]);
  }
  return { bySyllable, others };
}

/** Sets of positions in the text are bit masks, so a text has at most 30 characters. */
function formEnds(form: string, text: string, start: number): number {
  if (start === text.length) return 0;
  if (isLiteral(form)) return text.startsWith(form, start) ? 1 << (start + form.length) : 0;
  if (form === ANYTHING) return 1 << text.length;
  let rule = rules.get(form);
  if (!rule) rules.set(form, (rule = parseRule(form)));
  let ends = 0;
  for (const sequence of rule.bySyllable.get(text.charAt(start)) ?? []) ends |= sequenceEnds(sequence, text, start);
  for (const sequence of rule.others) ends |= sequenceEnds(sequence, text, start);
  return ends;
}

function sequenceEnds(sequence: Sequence, text: string, start: number): number {
  let positions = 1 << start;
  for (const { form, isOptional } of sequence) {
    let next = isOptional ? positions : 0;
    for (let index = start; positions >> index !== 0; index++)
      if (positions & (1 << index)) next |= formEnds(form, text, index);
    if (next === 0) return 0;
    positions = next;
  }
  return positions;
}

/** The length of the longest start of `text` that a rule of the grammar matches, or 0. */
export function matchLength(rule: string, text: string): number {
  return Math.max(0, 31 - Math.clz32(formEnds(rule, text, 0)));
}
