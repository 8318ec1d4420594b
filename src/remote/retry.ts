export const ATTEMPTS = 3;

const FIRST_WAIT = 500;
const LONGEST_OBEYED_WAIT = 60_000;

export function isRetried(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}

/** Milliseconds to wait after the attempt numbered `attempt`, counted from 0. */
export function retryDelay(attempt: number, headers: Headers | undefined, now: number): number {
  const asked = headers && askedDelay(headers, now);
  if (asked !== undefined && asked <= LONGEST_OBEYED_WAIT) return asked;
  return FIRST_WAIT * 2 ** attempt * (1 - Math.random() / 4);
}

function askedDelay(headers: Headers, now: number): number | undefined {
  const milliseconds = Number(headers.get('retry-after-ms') || Number.NaN);
  if (milliseconds >= 0) return milliseconds;
  const after = headers.get('retry-after');
  if (!after) return undefined;
  const delay = Number.isNaN(Number(after)) ? Math.max(0, Date.parse(after) - now) : Number(after) * 1000;
  return delay >= 0 ? delay : undefined;
}
