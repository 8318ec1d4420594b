import { at, GateError } from '../../base/message.ts';

const WRITTEN = /^\/(.*)\/([a-z]*)$/s;
/** Has every kind of edge, to catch patterns such as `/\b/` that match nothing but a position. */
const PROBE = 'a 가 1.';

/** Undefined for a plain word. */
export function patternOf(written: string, origin: string): RegExp | undefined {
  const [, source, flags = ''] = WRITTEN.exec(written) ?? [];
  if (source === undefined) return undefined;
  const needsUnicode = /\\(?:[pP]|u)\{/.test(source) && !/[uv]/.test(flags);
  let pattern: RegExp;
  try {
    pattern = new RegExp(source, `${flags.replace(/[gy]/g, '')}g${needsUnicode ? 'u' : ''}`);
  } catch (cause) {
    const detail = cause instanceof Error ? cause.message.split(': ').at(-1) : '';
    const message = {
      en: `${written} is not a valid pattern (${detail})`,
      ko: `${written} 패턴이 올바르지 않습니다 (${detail})`,
    };
    throw new GateError(at(origin, message), { cause });
  }
  if (['', PROBE].some((text) => [...text.matchAll(pattern)].some(([match]) => match === ''))) {
    const message = {
      en: `${written} matches empty text; make it need at least one character`,
      ko: `${written} 패턴은 빈 문자열과도 일치합니다. 한 글자 이상과 일치하도록 고쳐 주세요`,
    };
    throw new GateError(at(origin, message));
  }
  return pattern;
}
