import { GateError } from '../base/message.ts';

/** Answers from two versions measure neither of them. */
export function requireSameVersion(known: string | undefined, version: string): void {
  if (known === undefined || known === version) return;
  throw new GateError({
    en: `The model changed during the run, from "${known}" to "${version}". Run again, and pin a version in model.name.`,
    ko: `실행 도중에 모델이 바뀌었습니다("${known}" → "${version}"). model.name에 버전을 고정하고 다시 실행하세요.`,
  });
}
