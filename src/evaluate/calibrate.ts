import { englishKey } from '../base/english-key.ts';
import { at, GateError } from '../base/message.ts';
import { above, type Calibration, carriedOver, loosened } from '../decide/threshold/calibration.ts';
import { MOST, roundedUp, uncertifiedKinds, upperBound } from '../decide/threshold/certify.ts';
import {
  mapStrata,
  type OperatingPoint,
  tempered,
  UNCERTIFIED,
} from '../decide/threshold/operating-point.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { areaUnderCurve, type Forecast, hasOneAnswer, mean } from './metrics.ts';
import { forecastsOf, isKeepWord, type Outcome, type Results } from './outcome.ts';
import type { OwnLabels } from './planted.ts';

/**
 * Results are gathered at this point, so that `fix` marks all that any threshold could fix. Unless it may loosen them,
 * a site's threshold lies on top of the embedded model's own.
 */
export function openPoint(shipped: OperatingPoint | undefined, mayLoosen: boolean): OperatingPoint {
  const strata = shipped?.strata && mapStrata(shipped.strata, ({ fix }) => ({ fix, report: 0 }));
  const isOwn = mayLoosen || shipped?.fix === null;
  return { temperature: 1, fix: 0, report: 0, strata: strata && isOwn ? loosened(strata, 0) : strata };
}

export interface CalibrationRequest extends Results {
  readonly errorBudget: number;
  /** The embedded model has one. */
  readonly shipped?: OperatingPoint;
  /** Lets the site's own certificate go below the shipped threshold. */
  readonly mayLoosen: boolean;
}

export type Choice = OperatingPoint & Pick<Calibration, 'basis'>;

const TEMPERATURES = [1, 0.9, 1.1, 0.8, 1.25, 0.7, 1.5, 0.6, 1.75, 0.5, 2, 2.5, 3, 4];
/** With fewer proposals of either label, a fitted temperature is noise. */
const LEAST_FOR_A_TEMPERATURE = 10;
const LEAST_AUC = 0.6;
const STEP = 1e-4;

/** Behind the embedded model, only the server's own answers are being calibrated. */
function ownForecasts(outcomes: readonly Outcome[]): Forecast[] {
  return forecastsOf(outcomes.filter(({ isSettled }) => !isSettled));
}

/** Both labels weigh the same, since their shares depend on how much drift was planted. */
function fitTemperature(forecasts: readonly Forecast[]): number {
  const classes = [true, false].map((wanted) => forecasts.filter(({ isRight }) => isRight === wanted));
  if (classes.some(({ length }) => length < LEAST_FOR_A_TEMPERATURE)) return 1;
  const losses = TEMPERATURES.map((temperature) => {
    const lossOf = ({ probability, isRight }: Forecast): number =>
      -Math.log(Math.max(STEP, tempered(isRight ? probability : 1 - probability, temperature)));
    return mean(classes.map((own) => mean(own.map(lossOf))));
  });
  return TEMPERATURES[losses.indexOf(Math.min(...losses))] ?? 1;
}

/** The gate's own checks keep even a useless model from much harm, so a low harm rate alone earns no trust. */
export function decidesNothing(outcomes: readonly Outcome[]): boolean {
  const forecasts = ownForecasts(outcomes);
  return hasOneAnswer(forecasts) || !(areaUnderCurve(forecasts) >= LEAST_AUC);
}

export function harmBound(harmed: number, keepWords: number): number {
  return roundedUp(upperBound(harmed, keepWords));
}

export function calibrate({
  outcomes,
  keepWords,
  errorBudget,
  shipped,
  mayLoosen,
}: CalibrationRequest): Choice {
  const temperature = fitTemperature(ownForecasts(outcomes));
  const fixable = outcomes
    .filter(({ action }) => action === 'fix')
    .map((each) => ({ ...each, probability: tempered(each.probability ?? 0, temperature) }));
  const fixesAt = (fix: number): Outcome[] =>
    fixable.filter((each) => each.isSettled || each.probability >= fix);
  const isWithinBudget = (fix: number): boolean =>
    harmBound(fixesAt(fix).filter(isKeepWord).length, keepWords) <= errorBudget;
  const report = shipped ? tempered(shipped.report, temperature) : UNCERTIFIED.report;
  const risks = fixable.filter((each) => isKeepWord(each) && !each.isSettled).map((each) => each.probability);
  const candidates = [report, ...risks.flatMap((risk) => above(risk) ?? [])]
    .filter((fix) => fix >= report)
    .sort((a, b) => a - b);

  if (!shipped) {
    const isPrecise = (fix: number): boolean => {
      const own = fixesAt(fix).filter(({ isSettled }) => !isSettled);
      return own.length > 0 && mean(own.map(({ label }) => Number(label !== 'right'))) <= MOST.notRight;
    };
    const fix = candidates.find((each) => isWithinBudget(each) && isPrecise(each));
    if (fix === undefined || decidesNothing(outcomes))
      return { temperature, report, fix: null, basis: 'none' };
    return { temperature, report, fix, reportedKinds: uncertifiedKinds(fixesAt(fix)), basis: 'site' };
  }

  const point = { temperature, report };
  const own = candidates.find(isWithinBudget);
  if (shipped.fix === null) return { ...point, fix: own ?? null, basis: own === undefined ? 'none' : 'site' };
  const carried = carriedOver(shipped.fix, temperature);
  if (own !== undefined && mayLoosen) return { ...point, fix: own, basis: 'site' };
  if (own !== undefined && own > carried) return { ...point, fix: own, basis: 'tightened' };
  const worst = risks.reduce((a, b) => Math.max(a, b), 0);
  return own === undefined && worst >= carried
    ? { ...point, fix: above(worst), basis: 'tightened' }
    : { ...point, fix: carried, basis: 'shipped' };
}

const ROW = /^"?(.+?)"?[\s,;]+"?(revert|keep)"?[\s,;]*$/i;
const HEADER = /^"?word"?[\s,;]+"?label/i;

/** One word a line, in Hangul or in English, then `revert` or `keep`. `#` starts a comment line. */
export function parseOwnLabels(text: string, name: string, lexicon: Lexicon): OwnLabels {
  const labels = new Map<string, { label: 'revert' | 'keep'; hangul: string }>();
  text
    .normalize('NFC')
    .split(/\r\n?|\n/)
    .forEach((raw, index) => {
      const line = raw.trim();
      if (/^[\s,;]*$/.test(line) || line.startsWith('#') || HEADER.test(line)) return;
      const fail = (en: string, ko: string): GateError =>
        new GateError(at(`${name}:${index + 1}`, { en, ko }));
      const [, word, answer] = ROW.exec(line.replace(/\s+/g, ' ')) ?? [];
      if (word === undefined)
        throw fail('expected a word, then revert or keep', '단어 뒤에 revert 또는 keep을 적으세요');
      const inHangul = lexicon.lookup(word);
      const key = englishKey(inHangul?.english[0] ?? word);
      const { hangul } = inHangul ?? lexicon.spellingsOf(key)[0] ?? {};
      if (hangul === undefined)
        throw fail(`the lexicon lacks "${word}"`, `사전에 없는 단어입니다: "${word}"`);
      const label = answer?.toLowerCase() as 'revert' | 'keep';
      if ((labels.get(key)?.label ?? label) !== label)
        throw fail(`"${word}" has both labels`, `"${word}"에 revert와 keep이 모두 지정되어 있습니다`);
      labels.set(key, { label, hangul });
    });
  return labels;
}
