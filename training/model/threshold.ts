import { DEFAULT_ERROR_BUDGET } from '../../src/project/config/config.ts';
import { type HELD_OUT, loadHeldOut } from '../../src/evaluate/datasets.ts';
import { encodeStoredExcerpt } from '../../src/evaluate/dataset.ts';
import { keepRisks, outcomeOf, scoreWords } from '../../src/evaluate/outcomes.ts';
import { embeddedModel } from '../../src/decide/embedded.ts';
import type { ShippedThreshold } from '../../src/decide/threshold/calibration.ts';
import { certificateAt, certify } from '../../src/decide/threshold/certify.ts';
import { UNCERTIFIED } from '../../src/decide/threshold/operating-point.ts';
import { floorFor } from './limits.ts';
import { publishedRisks } from './published.ts';

const ERROR_BUDGETS = [0.002, 0.003, 0.005, 0.01, 0.02, 0.05];

/** Certifies the shipped model on the shipped datasets. A threshold must hold for grown sites and for young ones. */
export async function measureThreshold({
  report,
  floor,
}: Pick<ShippedThreshold, 'report' | 'floor'>): Promise<ShippedThreshold> {
  const model = embeddedModel(process.env, encodeStoredExcerpt);
  const risksIn = async (which: keyof typeof HELD_OUT): Promise<number[]> =>
    keepRisks((await scoreWords(loadHeldOut(which), model)).map((word) => outcomeOf(word, UNCERTIFIED)));
  const [grown, young] = [await risksIn('held-out'), await risksIn('five-posts')];
  const certificates: ShippedThreshold['certificates'][number][] = [];
  for (const budget of ERROR_BUDGETS) {
    // A site that raises its budget has asked for more fixes, so the limit on edited posts gives way.
    const limitsPosts = budget <= DEFAULT_ERROR_BUDGET;
    const [first, second] = [certify(grown, budget).fix, certify(young, budget).fix];
    const fix =
      first === null || second === null ? null : Math.max(first, second, limitsPosts ? floor : report);
    const thinFix = fix !== null && limitsPosts ? floorFor(await publishedRisks(model, fix)) : undefined;
    certificates.push({ ...certificateAt(fix, grown, budget), thinFix });
  }
  return { boundTo: model.identity(), report, floor, certificates };
}
