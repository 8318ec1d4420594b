import { GRAMMAR } from './grammar.ts';

// As regular expressions these rules expand to a size that takes 0.1 s to compile, so they are interpreted.

type Form = { readonly kind: 'literal' | 'rule' | 'anything'; readonly text: string };
type Sequence = readonly (Form & { readonly isOptional: boolean })[];
/** A rule's alternatives, by each syllable that they can start with. */
type Rule = ReadonlyMap<number, readonly Sequence[]>;

const rules = new Map<string, Rule>();

function parseSequence(alternative: string): Sequence {
  return alternative
    .replace(/(?<=[가-힣])…/, '+…')
    .split('+')
    .map((part) => {
      const isOptional = part.endsWith('?');
      const text = isOptional ? part.slice(0, -1) : part;
      return { kind: text === '…' ? 'anything' : text in GRAMMAR ? 'rule' : 'literal', text, isOptional };
    });
}

function ruleNamed(name: string): Rule {
  const parsed = rules.get(name);
  if (parsed) return parsed;
  const rule = new Map<number, Sequence[]>();
  for (const sequence of (GRAMMAR[name] ?? '').split(/\s+/).map(parseSequence)) {
    for (const { kind, text, isOptional } of sequence) {
      for (const first of kind === 'rule' ? ruleNamed(text).keys() : [text.charCodeAt(0)]) {
        const sequences = rule.get(first);
        if (sequences) sequences.push(sequence);
        else rule.set(first, [sequence]);
      }
      if (!isOptional) break;
    }
  }
  rules.set(name, rule);
  return rule;
}

/** Sets of positions in the text are bit masks, so a text has at most 30 characters. */
function ruleEnds(name: string, text: string, start: number): number {
  const sequences = ruleNamed(name).get(text.charCodeAt(start));
  let ends = 0;
  if (sequences) for (const sequence of sequences) ends |= sequenceEnds(sequence, text, start);
  return ends;
}

function formEnds(form: Form, text: string, start: number): number {
  if (form.kind === 'rule') return ruleEnds(form.text, text, start);
  if (form.kind === 'anything') return 1 << text.length;
  return text.startsWith(form.text, start) ? 1 << (start + form.text.length) : 0;
}

function sequenceEnds(sequence: Sequence, text: string, start: number): number {
  let positions = 1 << start;
  for (const part of sequence) {
    let next = part.isOptional ? positions : 0;
    for (let index = start; index < text.length && positions >> index !== 0; index++)
      if (positions & (1 << index)) next |= formEnds(part, text, index);
    if (next === 0) return 0;
    positions = next;
  }
  return positions;
}

/** Whether a rule of the grammar can start with this syllable. */
export function canStart(rule: string, syllable: number): boolean {
  return ruleNamed(rule).has(syllable);
}

/** The length of the longest start of `text` that a rule of the grammar matches, or 0. */
export function matchLength(rule: string, text: string): number {
  return Math.max(0, 31 - Math.clz32(ruleEnds(rule, text, 0)));
}
