import { GateError } from '../../src/base/message.ts';
import { type Gate, judge } from '../../src/check.ts';
import { shippedPoint } from '../../src/decide/threshold/calibration.ts';
import { applyEdits } from '../../src/findings/edits/apply.ts';
import { loadShippedThreshold } from '../../src/project/calibration-file.ts';
import { DEFAULT_ERROR_BUDGET } from '../../src/project/config/config.ts';
import { parseConfig } from '../../src/project/config/parse.ts';
import { embeddedModel } from '../../src/runtime/embedded.ts';
import { guidesOf } from '../../src/style/guides/adviser.ts';
import { glossaryRules } from '../../src/style/guides/glossary/rules.ts';
import { type Advise, type GuideFile, type Guides, queryFor } from '../../src/style/guides/types.ts';
import { countHabit, indexHabit } from '../../src/style/habit/habit.ts';
import { compileRules } from '../../src/style/rules/compile.ts';
import type { RuleSet } from '../../src/style/rules/types.ts';
import type { Lexicon } from '../../src/terms/lexicon/types.ts';
import type { Reader } from '../../src/terms/post.ts';
import { formOf, termOf } from '../../src/terms/term.ts';
import { clearOnly, type Outcome, outcomeOf } from './outcome.ts';
import type { RealRule } from './real-rules.ts';

export interface Score {
  readonly outcome: Outcome;
  readonly detail: string;
}

/** Its particle fits any word. */
const sentenceWith = (form: string): string => `이번 글에서는 ${form}에 대해 설명합니다.\n`;

const model = embeddedModel({});

/** A site with no other post, so that only the guide speaks. */
export function gateWith(reader: Reader, guides?: Guides, ruleSets: readonly RuleSet[] = []): Gate {
  const point = shippedPoint(loadShippedThreshold(), DEFAULT_ERROR_BUDGET);
  return {
    ...reader,
    model,
    operatingPoint: () => point,
    rules: compileRules(ruleSets, reader.lexicon),
    guides,
    checks: parseConfig('', '.gate.yml').checks,
    habit: indexHabit(countHabit([])),
    review: (_, findings) => findings,
  };
}

/** The sentence with a form, once every finding in it is followed. */
async function corrected(gate: Gate, form: string): Promise<string> {
  const source = sentenceWith(form);
  const [judgement] = await judge(gate, [gate.readPost({ path: 'post.md', source })]);
  return applyEdits(
    source,
    (judgement?.findings ?? []).map(({ start, end, replacement }) => ({ start, end, text: replacement })),
  );
}

/** Enforced if each unwanted form is led to a wanted one. Backwards if the guide brings a finding on a form that may stay. */
async function enforcement(gate: Gate, bare: Gate, { english, wanted, unwanted }: RealRule): Promise<Score> {
  const { forms } = termOf(english, gate.lexicon);
  const loanword = forms.filter(({ script }) => script === 'loanword').map(({ text }) => text);
  for (const form of wanted.length > 0 ? wanted : [english, ...loanword.slice(0, 1)]) {
    const detail = await corrected(gate, form);
    if (detail !== sentenceWith(form) && detail !== (await corrected(bare, form)))
      return { outcome: 'backwards', detail: `${form}: ${detail.trim()}` };
  }
  const goals = wanted.map((form) => sentenceWith(form).toLowerCase());
  for (const form of unwanted) {
    const detail = await corrected(gate, form);
    if (!goals.includes(detail.toLowerCase()))
      return { outcome: 'missed', detail: `${form}: ${detail.trim()}` };
  }
  return { outcome: 'right', detail: '' };
}

/** The term as a check asks about it: with the lexicon's forms and the drifting one, but not the guide's answer. */
function reading(advise: Advise, { english, wanted, unwanted }: RealRule, lexicon: Lexicon): Score {
  const { forms, isName } = termOf(english, lexicon);
  const drifting = unwanted.filter((form) => /[가-힣]/.test(form)).map((form) => formOf(form, lexicon));
  const advice = advise(queryFor(english, [...forms, ...drifting], isName));
  return {
    outcome: outcomeOf(advice, wanted, unwanted),
    detail: advice.map((one) => `${one.unwanted}→${one.wanted} ${one.excerpt.text.slice(0, 60)}`).join(' ‖ '),
  };
}

function termsIn(guide: GuideFile, reader: Reader): RuleSet[] {
  try {
    return [glossaryRules(guide.path, [guide], reader, () => {})];
  } catch (error) {
    if (error instanceof GateError) return [];
    throw error;
  }
}

/** Scores a rule of one guide: as read, and as enforced under each key of the config. */
export function scorerOf(
  guide: GuideFile,
  reader: Reader,
): (rule: RealRule) => Promise<Record<'read' | 'clear only' | 'guides' | 'extends', Score>> {
  const guides = guidesOf([guide], reader);
  const bare = gateWith(reader);
  const advised = gateWith(reader, guides, [guides.unscanned]);
  const extended = gateWith(reader, undefined, termsIn(guide, reader));
  return async (rule) => ({
    read: reading(guides.advise, rule, reader.lexicon),
    'clear only': reading(clearOnly(guides.advise), rule, reader.lexicon),
    guides: await enforcement(advised, bare, rule),
    extends: await enforcement(extended, bare, rule),
  });
}
