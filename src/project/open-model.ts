import type { Message } from '../base/message.ts';
import type { Decider } from '../check.ts';
import { calibratedPoint, shippedPoint, staleness } from '../decide/threshold/calibration.ts';
import { type OperatingPoint, UNCERTIFIED } from '../decide/threshold/operating-point.ts';
import type { ServerConfig } from '../decide/types.ts';
import { embeddedModel } from '../runtime/embedded.ts';
import { CALIBRATION_FILE, loadShippedThreshold } from './calibration-file.ts';
import type { Site } from './site.ts';
import { readStored } from './stored-file.ts';

export interface ModelAccess {
  readonly env: NodeJS.ProcessEnv;
  /** The origins, other than loopback, to which the user lets drafts go. */
  readonly allowedOrigins: readonly string[];
}

/** A model as it is without a calibration. The shipped threshold is the embedded model's alone. */
export async function openModel(
  server: ServerConfig | undefined,
  errorBudget: number,
  access: ModelAccess & { readonly takesFingerprint?: boolean },
): Promise<Decider> {
  const embedded = embeddedModel(access.env);
  const shipped = shippedPoint(loadShippedThreshold(), errorBudget);
  if (server === undefined) return { model: embedded, operatingPoint: () => shipped };
  const remote = (await import('../remote/connect.ts')).connectServer(server, access);
  if (server.when !== 'unsure') return { model: remote, operatingPoint: () => UNCERTIFIED };
  const { model, settled } = (await import('../remote/escalate.ts')).escalating(embedded, shipped, remote);
  return { model, operatingPoint: () => ({ ...UNCERTIFIED, settled }) };
}

/** The site's model, with its calibration while that holds. */
export async function openDecider(
  site: Site,
  access: ModelAccess & { readonly notify: (notice: Message) => void },
): Promise<Decider> {
  const { errorBudget, model: server } = site.config;
  const calibration = readStored(site, CALIBRATION_FILE);
  const plain = await openModel(server, errorBudget, { ...access, takesFingerprint: !!calibration });
  if (calibration === undefined) return plain;
  const { model } = plain;
  const { settled } = plain.operatingPoint();
  const calibrated = calibratedPoint(calibration, plain.operatingPoint());

  function operatingPoint(): OperatingPoint {
    const change = calibration && staleness(calibration, model.identity(), errorBudget);
    if (change === undefined) return calibrated;
    access.notify({
      en: `${CALIBRATION_FILE.path} is stale (${change}), so the ${settled ? 'server' : 'model'} fixes nothing. Run gate calibrate, or delete the file`,
      ko: `${CALIBRATION_FILE.path} 파일이 지금 설정과 맞지 않아(${change}) ${settled ? '서버' : '모델'} 판정으로는 자동 수정을 하지 않습니다. gate calibrate를 실행하거나 파일을 지우세요`,
    });
    return { ...plain.operatingPoint(), fix: null };
  }
  return { model, operatingPoint };
}
