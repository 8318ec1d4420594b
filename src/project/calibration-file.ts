import type { Calibration, ShippedThreshold } from '../decide/threshold/calibration.ts';
import { readAsset } from '../host.ts';
import { isRecord, type StoredFormat } from './stored-file.ts';

function isShare(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= 1;
}

export const CALIBRATION_FILE: StoredFormat<Calibration> = {
  path: '.gate/calibration.json',
  version: 1,
  command: 'gate calibrate',
  isValid(data): data is Record<string, unknown> & Calibration {
    const { boundTo, temperature, fix, reportedKinds = [], report, errorBudget } = data;
    return (
      isRecord(boundTo) &&
      typeof boundTo['model'] === 'string' &&
      typeof temperature === 'number' &&
      temperature > 0 &&
      (fix === null || isShare(fix)) &&
      Array.isArray(reportedKinds) &&
      Array.isArray(boundTo['fingerprint'] ?? []) &&
      isShare(report) &&
      isShare(errorBudget)
    );
  },
};

export const THRESHOLD_FILE = 'model/threshold.json';

export function loadShippedThreshold(): ShippedThreshold {
  return JSON.parse(readAsset(THRESHOLD_FILE)) as ShippedThreshold;
}
