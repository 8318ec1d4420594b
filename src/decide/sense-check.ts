// A rule names one meaning of a word. Where the word has others, the model says which this place has.
import { englishKey } from '../base/english-key.ts';
import type { RuleMatch, RuleViolation } from '../style/rules/types.ts';
import { syllablesAt } from '../terms/hangul/letters.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { formOf, keyed, termNameOf, termOf } from '../terms/term.ts';
import type { Prospector } from './alternatives.ts';
import { evidenceFor } from './evidence.ts';
import { changed, type Setting } from './options.ts';
import { placeAround } from './place.ts';
import { type OperatingPoint, tempered, thresholdsFor } from './threshold/operating-point.ts';
import type { Evidence, State } from './types.ts';

/** The place of a rule on a form that has other meanings. */
export interface SenseCheck extends State {
  readonly match: RuleViolation;
}

const NEARLY_ALWAYS = 0.9;
const NO_DRIFT: Evidence['drift'] = { others: 0, alike: 0, terms: 0 };

/** Another spelling of a loanword that is nearly always that word (쉘, 셸) is as safe as another spacing. */
function mayChangeSense({ text, term: { use } }: RuleViolation, lexicon: Lexicon): boolean {
  const senses = lexicon.sensesOf(englishKey(text));
  if (!senses || englishKey(text) === englishKey(use)) return false;
  const readings = (lexicon.lookup(text) && lexicon.lookup(use)?.english) ?? [];
  return !readings.some((english) => (senses.get(englishKey(english)) ?? 0) >= NEARLY_ALWAYS);
}

/** The state of a rule's place, as if a guide had named the word. */
function senseCheckOf(match: RuleViolation, { prospectsOf }: Prospector, setting: Setting): SenseCheck {
  const { block, start, end, text, term: rule } = match;
  const { lexicon } = setting;
  const [from, to] = [formOf(text, lexicon), formOf(rule.use, lexicon)];
  const { written, meanings } = prospectsOf(text, from.script, false);
  const term = termOf(termNameOf(from, to, lexicon), lexicon);
  const excerpt = { path: rule.origin, line: 0, text: '', context: [], namesWord: true, isClear: true };
  const meaning = { term, alternatives: [], advice: [{ excerpt, wanted: [rule.use], unwanted: [text] }] };
  const form = keyed(rule.use, to.script);
  const isListed = [written, form].every(({ key }) =>
    term.forms.some((each) => each.key === key && !each.isLoose),
  );
  const option = changed(written, { ...form, link: isListed ? 'listed' : 'loose' }, meaning, setting);
  const all = meanings.map((each) => (each.term.id === term.id ? meaning : each));
  const evidence: Evidence = { ...evidenceFor(option, all, setting, NO_DRIFT), stratum: 'rule' };
  const word = {
    block,
    start,
    end,
    text,
    tail: syllablesAt(block.text, end),
    isPart: false,
    startsSentence: false,
  };
  return { match, evidence, place: placeAround(word, evidence, setting) };
}

export function senseChecksOf(
  matches: readonly RuleMatch[],
  prospector: Prospector,
  setting: Setting,
): SenseCheck[] {
  return matches.flatMap((match) =>
    match.kind === 'violation' && mayChangeSense(match, setting.lexicon)
      ? senseCheckOf(match, prospector, setting)
      : [],
  );
}

/** The rules' places that are not fixed: where the word may have another sense, and where it has. */
export type SenseDoubts = ReadonlyMap<RuleMatch, 'doubtful' | 'other'>;

export function senseDoubts(
  checks: readonly SenseCheck[],
  scoreOf: (state: State) => number,
  point: OperatingPoint,
): SenseDoubts {
  const { fix, report } = thresholdsFor('rule', point);
  const doubts = new Map<RuleMatch, 'doubtful' | 'other'>();
  for (const check of checks) {
    const probability = tempered(scoreOf(check), point.temperature);
    if (fix === null || probability < fix)
      doubts.set(check.match, probability < report ? 'other' : 'doubtful');
  }
  return doubts;
}
