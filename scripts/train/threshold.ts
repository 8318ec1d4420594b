import { DEFAULT_ERROR_BUDGET } from '../../src/config/config.ts';
import { type HELD_OUT, loadHeldOut } from '../../src/house/datasets.ts';
import { encodeStoredExcerpt } from '../../src/measure/dataset.ts';
import { keepRisks, outcomeOf, scoreWords } from '../../src/measure/outcomes.ts';
import { embeddedModel } from '../../src/runtime/embedded.ts';
import type { Certificate, ShippedThreshold } from '../../src/threshold/calibration.ts';
import { certificateAt, certify } from '../../src/threshold/certify.ts';
import { UNCERTIFIED } from '../../src/threshold/operating-point.ts';
import { floorFor } from './limits.ts';
import { publishedRisks } from './published.ts';

const ERROR_BUDGETS = [0.002, 0.003, 0.005, 0.01, 0.02, 0.05];

/** Certifies the shipped model on the shipped datasets. A threshold must hold for grown houses and for young ones. */
export async function measureThreshold({
  report,
  floor,
}: Pick<ShippedThreshold, 'report' | 'floor'>): Promise<ShippedThreshold> {
  const model = embeddedModel(process.env, encodeStoredExcerpt);
  const risksIn = async (which: keyof typeof HELD_OUT): Promise<number[]> =>
    keepRisks((await scoreWords(loadHeldOut(which), model)).map((word) => outcomeOf(word, UNCERTIFIED)));
  const [grown, young] = [await risksIn('held-out'), await risksIn('five-posts')];
  const postsFloor = Math.max(floor, floorFor(await publishedRisks(model)));
  const certificates = ERROR_BUDGETS.map((budget): Certificate => {
    const [first, second] = [certify(grown, budget).fix, certify(young, budget).fix];
    const least = budget <= DEFAULT_ERROR_BUDGET ? postsFloor : report;
    return certificateAt(
      first === null || second === null ? null : Math.max(first, second, least),
      grown,
      budget,
    );
  });
  return { boundTo: model.identity(), report, floor, certificates };
}
