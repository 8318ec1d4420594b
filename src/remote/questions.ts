import type { ServerConfig, State } from '../decide/types.ts';
import { describeState, formsIn } from './describe-state.ts';
import type { Answer, Question } from './types.ts';

/** Raise it when a question or `describeState` is reworded: that voids thresholds and cached answers. */
export const WORDING = 2;

/** One request. */
export interface Prompt {
  readonly state: string;
  readonly question: Question;
}

export function noulOf(written: string, wanted: string): Question {
  const instructions = `Going by its style guide, its habit and the sentence, would this site write "${wanted}" here, rather than "${written}"?`;
  return { type: 'noul', instructions };
}

/** Each form is a statement, so that an NLI model can take it as a hypothesis. Labels may reach the prompt, and are neutral. */
export function choiceOf(forms: readonly string[]): Question {
  const instructions =
    'Going by its style guide, its habit and the sentence, which form would this site write here?';
  const criteria = forms.map((form, index) => [`form${index + 1}`, `This site would write "${form}" here.`]);
  return { type: 'choice', instructions, criteria: Object.fromEntries(criteria) };
}

/** The question on one change, and on no other form. */
export function questionOf(type: ServerConfig['question'], written: string, wanted: string): Question {
  return type === 'noul' ? noulOf(written, wanted) : choiceOf([written, wanted]);
}

/** P(yes), or each option's probability in order. Never `confidence`, which servers define differently. */
export function sharesOf(answer: Answer | undefined): number[] {
  return Object.values(answer ?? {});
}

/** A request, and the place among its shares of the probability for one state. */
export interface Asking extends Prompt {
  readonly share: number;
}

/** A `noul` asks about one form. The states of one occurrence share a `choice` among all of its forms. */
export function askingsOf(states: readonly State[], type: ServerConfig['question']): Asking[] {
  const occurrenceOf = (state: State): unknown =>
    type === 'choice' && 'occurrence' in state ? state.occurrence : state;
  const groups = new Map<unknown, State[]>();
  for (const state of states)
    groups.set(occurrenceOf(state), [...(groups.get(occurrenceOf(state)) ?? []), state]);
  return states.map((own) => {
    const [first = own, ...rivals] = groups.get(occurrenceOf(own)) ?? [];
    const state = describeState(first, rivals);
    const { written, wanted } = own.evidence;
    if (type === 'noul') return { state, question: noulOf(written.text, wanted.text), share: 0 };
    const forms = formsIn([first, ...rivals]).map(({ text }) => text);
    return { state, question: choiceOf(forms), share: forms.indexOf(wanted.text) };
  });
}
