import type { ModelIdentity } from '../decide/types.ts';
import type { Calibration } from '../decide/threshold/calibration.ts';
import { certificateAt, certify } from '../decide/threshold/certify.ts';
import { type OperatingPoint, tempered, UNCERTIFIED } from '../decide/threshold/operating-point.ts';
import { classWeights, isRight, logLoss } from './metrics.ts';
import { keepRisks, type Outcome, outcomeOf, type ScoredWord } from './outcomes.ts';
import { flawsOf } from './summary.ts';

export interface CalibrationRequest {
  readonly words: readonly ScoredWord[];
  readonly boundTo: ModelIdentity;
  readonly errorBudget: number;
  /** The embedded model has one. */
  readonly shipped?: OperatingPoint;
  /** Lets the site's own certificate go below the shipped threshold. */
  readonly mayLoosen: boolean;
}

const TEMPERATURES = [1, 0.9, 1.1, 0.8, 1.25, 0.7, 1.5, 0.6, 1.75, 0.5, 2, 2.5, 3, 4];
/** With fewer words of either class, a fitted temperature is noise. */
const WORDS_FOR_A_TEMPERATURE = 10;
const KEEP_WORDS_REPORTED = 0.03;
const LEAST_BALANCED_ACCURACY = 0.6;
const STEP = 1e-4;

function outcomesAt(words: readonly ScoredWord[], temperature: number, thinFix?: number): Outcome[] {
  return words.map((word) => outcomeOf(word, { ...UNCERTIFIED, temperature, thinFix }));
}

function fitTemperature(words: readonly ScoredWord[]): number {
  const reverts = words.filter(({ word }) => word.label === 'revert').length;
  if (Math.min(reverts, words.length - reverts) < WORDS_FOR_A_TEMPERATURE) return 1;
  const losses = TEMPERATURES.map((temperature) => logLoss(outcomesAt(words, temperature)));
  return TEMPERATURES[losses.indexOf(Math.min(...losses))] ?? 1;
}

/** The next threshold above a probability, if there is one. */
function above(probability: number): number | null {
  return probability >= 1 ? null : tempered(probability + STEP, 1);
}

/** The same cut on a new scale, rounded toward safety. */
function rescaled(threshold: number, temperature: number): number {
  return temperature === 1 ? threshold : (above(tempered(threshold, temperature)) ?? 1);
}

/** The gate's own checks keep even a useless model from much harm, so a low harm rate alone earns no trust. */
export function decidesNothing(outcomes: readonly Outcome[]): boolean {
  const weights = classWeights(outcomes);
  const accuracy = outcomes.reduce((sum, word) => sum + (isRight(word) ? weights[word.label] : 0), 0);
  return flawsOf(outcomes).hasOneAnswer || accuracy < LEAST_BALANCED_ACCURACY;
}

type Choice = Pick<Calibration, 'fix' | 'report' | 'basis'>;

function forServer(outcomes: readonly Outcome[], errorBudget: number): Choice {
  const keeps = outcomes
    .filter((word) => word.label === 'keep')
    .map((word) => word.probability)
    .sort((a, b) => b - a);
  const report = Math.max(
    UNCERTIFIED.report,
    above(keeps[Math.floor(KEEP_WORDS_REPORTED * keeps.length)] ?? 0) ?? 1,
  );
  const certified = decidesNothing(outcomes) ? null : certify(keepRisks(outcomes), errorBudget).fix;
  return certified === null
    ? { fix: null, report, basis: 'none' }
    : { fix: Math.max(certified, report), report, basis: 'site' };
}

function forEmbedded(
  outcomes: readonly Outcome[],
  shipped: OperatingPoint,
  temperature: number,
  request: CalibrationRequest,
): Choice {
  const report = tempered(shipped.report, temperature);
  const carried = shipped.fix === null ? null : rescaled(shipped.fix, temperature);
  const risks = keepRisks(outcomes);
  const own = certify(risks, request.errorBudget).fix;
  if (own !== null && (request.mayLoosen || carried === null || own > carried)) {
    return {
      fix: Math.max(own, report),
      report,
      basis: carried !== null && own > carried ? 'tightened' : 'site',
    };
  }
  if (carried === null) return { fix: null, report, basis: 'none' };
  const worst = risks.reduce((a, b) => Math.max(a, b), 0);
  return own === null && worst >= carried
    ? { fix: above(worst), report, basis: 'tightened' }
    : { fix: carried, report, basis: 'shipped' };
}

export function calibrate(request: CalibrationRequest): Calibration {
  const { words, boundTo, errorBudget, shipped } = request;
  const temperature = fitTemperature(words);
  const thinFix = shipped?.thinFix && rescaled(shipped.thinFix, temperature);
  const outcomes = outcomesAt(words, temperature, thinFix);
  const choice = shipped
    ? forEmbedded(outcomes, shipped, temperature, request)
    : forServer(outcomes, errorBudget);
  return {
    boundTo,
    temperature,
    thinFix,
    ...choice,
    ...certificateAt(choice.fix, keepRisks(outcomes), errorBudget),
  };
}
