import { GateError } from '../base/message.ts';

/** In UTF-16 units. */
export const MAX_LENGTH = 5_000_000;
export const MAX_NESTING = 200;

export function checkLimits(source: string): void {
  if (source.length > MAX_LENGTH)
    throw new GateError({
      en: `the file is longer than the limit of ${MAX_LENGTH} characters`,
      ko: `파일 길이가 한도인 ${MAX_LENGTH}자를 넘습니다`,
    });
}
