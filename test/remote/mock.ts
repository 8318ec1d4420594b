import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

const reply =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));

/** What a mock can do in place of answering. Each is a function of the response and the request. */
export const faults = {
  reply,
  rateLimit: (retryAfter = '0') => reply(429, { detail: 'Slow down' }, { 'retry-after': retryAfter }),
  overloaded: reply(529, { error: { message: 'Overloaded' } }, { 'retry-after-ms': '0' }),
  stalledBody: (response) => response.writeHead(200).write('{"model":'),
  silence: () => {},
  hangUp: (response) => response.destroy(),
  html: reply(200, '<html>\n<h1>Sign in</h1></html>', { 'content-type': 'text/html' }),
  missingAnswer: reply(200, { model: 'mock-1', answers: {} }),
  outOfRange: reply(200, { model: 'mock-1', answers: { q1: { type: 'noul', noul: 1.7 } } }),
  redirect: (location, status = 307) => reply(status, '', { location }),
};

/** P(revert) from the habit line of a state, by plain counting. */
export function countHabit(state) {
  const [, english = 0, hangul = 0] =
    /other posts: English (?:never|(\d+) [^,]+), Hangul (?:never|(\d+))/.exec(state) ?? [];
  return (Number(english) + 0.1) / (Number(english) + Number(hangul) + 0.4);
}

/** A coherent model that believes `belief(state)`: a number for a noul, weights for a choice. */
export function believing(belief) {
  return ({ state, question }) => {
    const p = belief(state);
    if (question.type === 'noul') return question.instructions.includes('in Hangul?') ? 1 - p : p;
    const weights = { english: p, hangul: 1 - p };
    return Object.fromEntries(Object.keys(question.criteria).map((label) => [label, weights[label] ?? 0.1]));
  };
}

function toAnswer(decision) {
  // `confidence` is wrong on purpose: nothing may read it.
  if (typeof decision === 'number') return { type: 'noul', noul: decision, confidence: 0.123 };
  const total = Object.values(decision).reduce((sum, weight) => sum + weight, 0);
  const shares = Object.entries(decision).map(([label, weight]) => [label, weight / total]);
  const [[choice]] = shares.toSorted((a, b) => b[1] - a[1]);
  return { type: 'choice', choice, probabilities: Object.fromEntries(shares), confidence: 0.123 };
}

/**
 * A System One server on 127.0.0.1, closed when the test ends. The options can be changed while it runs.
 * - `decide({ state, question, questions })`: see `believing`.
 * - `version`: the reply's `model`, or a function of the request's index.
 * - `fault(index, request)`: one of `faults`, or nothing to answer as usual. It may be async.
 */
export async function startMock(options = {}) {
  const mock = {
    decide: believing(countHabit),
    version: 'mock-1',
    fault: () => undefined,
    ...options,
    url: '',
    requests: [],
  };
  const server = createServer(async (incoming, response) => {
    const body = await json(incoming).catch(() => undefined);
    if (!body) return response.destroy();
    const request = { path: incoming.url, headers: incoming.headers, body };
    const index = mock.requests.push(request) - 1;
    const fault = await mock.fault(index, request);
    if (fault) return fault(response, request);
    if (request.path !== '/v1/systemone') return reply(404, { detail: 'Not Found' })(response);
    const questions = Object.values(body.questions);
    const answers = Object.entries(body.questions).map(([id, question]) => [
      id,
      toAnswer(mock.decide({ state: body.state, question, questions })),
    ]);
    return reply(200, {
      model: typeof mock.version === 'function' ? mock.version(index) : mock.version,
      answers: Object.fromEntries(answers),
      usage: { input_tokens: 100, output_tokens: null },
    })(response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  mock.url = `http://127.0.0.1:${server.address().port}`;
  return mock;
}
