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

/** P(change) by plain counting, from the first two counts of a state. */
export function countHabit(state) {
  const counts = state.matchAll(/^The site writes ".*" (?:never|(\d+) time)/gm);
  const [written = 0, wanted = 0] = Array.from(counts, ([, uses = 0]) => Number(uses));
  return (wanted + 0.1) / (wanted + written + 0.4);
}

/** The first form in quotation marks. In a state, that is the draft's. */
export const formIn = (text) => /"(.*?)"/.exec(text)?.[1];

/** A coherent model whose P(change) is `belief(state)`: a number for a noul, weights for a choice. */
export function believing(belief) {
  return ({ state, question }) => {
    const p = belief(state);
    const shareOf = (text) => (formIn(text) === formIn(state) ? 1 - p : p);
    if (question.type === 'noul') return shareOf(question.instructions);
    const options = Object.entries(question.criteria);
    return Object.fromEntries(
      options.map(([label, text], index) => [label, index < 2 ? shareOf(text) : 0.1]),
    );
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
 * - `route(body)`: the checkpoint that a routing server names in its reply.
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
      routing: mock.route && { model: mock.route(body) },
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
