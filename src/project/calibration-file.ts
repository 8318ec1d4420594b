import { readAsset } from '../assets.ts';
import type { Message } from '../base/message.ts';
import type { DecisionModel } from '../decide/types.ts';
import {
  type Calibration,
  type ShippedThreshold,
  shippedPoint,
  staleness,
} from '../decide/threshold/calibration.ts';
import { type OperatingPoint, UNCERTIFIED } from '../decide/threshold/operating-point.ts';
import type { Site } from './site.ts';
import { isRecord, readStored, type StoredFormat } from './stored-file.ts';

function isShare(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= 1;
}

export const CALIBRATION_FILE: StoredFormat<Calibration> = {
  path: '.gate/calibration.json',
  version: 1,
  command: 'gate calibrate',
  isValid(data): data is Record<string, unknown> & Calibration {
    const { boundTo, temperature, fix, thinFix = 0, report, errorBudget } = data;
    return (
      isRecord(boundTo) &&
      typeof boundTo['model'] === 'string' &&
      typeof temperature === 'number' &&
      temperature > 0 &&
      (fix === null || isShare(fix)) &&
      isShare(thinFix) &&
      isShare(report) &&
      isShare(errorBudget)
    );
  },
};

export const THRESHOLD_FILE = 'model/threshold.json';

export function loadShippedThreshold(): ShippedThreshold {
  return JSON.parse(readAsset(THRESHOLD_FILE)) as ShippedThreshold;
}

/** The site's calibration if it still holds, or else the shipped threshold, which is the embedded model's alone. */
export function operatingPointOf(
  site: Site,
  model: DecisionModel,
  notify: (notice: Message) => void,
): () => OperatingPoint {
  const { errorBudget, model: server } = site.config;
  const uncalibrated = server ? UNCERTIFIED : shippedPoint(loadShippedThreshold(), errorBudget);
  const calibration = readStored(site, CALIBRATION_FILE);
  if (calibration === undefined) return () => uncalibrated;
  return () => {
    const change = staleness(calibration, model.identity(), errorBudget);
    if (change === undefined) return calibration;
    notify({
      en: `${CALIBRATION_FILE.path} is stale (${change}), so the model fixes nothing. Run gate calibrate, or delete the file`,
      ko: `${CALIBRATION_FILE.path} 파일이 지금 설정과 맞지 않아(${change}) 모델의 자동 수정을 멈춥니다. gate calibrate를 실행하거나 파일을 지워 주세요`,
    });
    return { ...uncalibrated, fix: null };
  };
}
