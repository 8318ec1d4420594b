import { GateError } from '../base/message.ts';

export interface Exchange {
  readonly status: number;
  readonly headers: Headers;
  readonly body: string;
}

/** An answer takes some hundred bytes. Counted after decompression. */
const BODY_LIMIT = 1024 * 1024;

/** One POST, read to its end within `seconds`. Undefined when the time runs out. */
export async function exchange(
  send: typeof fetch,
  url: string,
  request: { readonly headers: Record<string, string>; readonly body: string },
  seconds: number,
  cancel: AbortSignal,
): Promise<Exchange | undefined> {
  cancel.throwIfAborted();
  const attempt = new AbortController();
  const abort = (): void => attempt.abort();
  const timer = setTimeout(abort, seconds * 1000);
  cancel.addEventListener('abort', abort);
  try {
    const response = await send(url, {
      ...request,
      method: 'POST',
      redirect: 'manual',
      signal: attempt.signal,
    });
    const body = await readBody(response, attempt.signal);
    return { status: response.status, headers: response.headers, body };
  } catch (error) {
    cancel.throwIfAborted();
    if (attempt.signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    cancel.removeEventListener('abort', abort);
  }
}

async function readBody(response: Response, signal: AbortSignal): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk): void {
      chunks.push(chunk);
      size += chunk.length;
      if (size <= BODY_LIMIT) return;
      throw new GateError({ en: 'The reply is larger than 1 MiB.', ko: '응답이 1 MiB를 넘습니다.' });
    },
  });
  await response.body?.pipeTo(sink, { signal });
  return new TextDecoder().decode(Buffer.concat(chunks));
}
