import { describe, expect, it } from 'vitest';
import { GateError } from '../../src/base/message.ts';
import { connectServer, isMovingAlias } from '../../src/remote/connect.ts';
import { believing, faults, formIn, startMock } from './mock.ts';
import { countOf, stateOf } from './states.ts';

const NOW = Date.parse('2026-01-01T00:00:00Z');
const one = [stateOf(9, 0)];
const many = Array.from({ length: 30 }, (_, index) => stateOf(index, 1));

function connect(mock, { question = 'noul', name = 'kev-9b', ...options } = {}) {
  const waits = [];
  const sleep = async (milliseconds) => void waits.push(milliseconds);
  const config = { url: mock.url, name, question };
  const model = connectServer(config, { env: {}, allowedOrigins: [], sleep, now: () => NOW, ...options });
  return { ...model, waits };
}

async function failure(mock, options = {}, states = one) {
  const error = await connect(mock, options)
    .score(states)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(GateError);
  expect(error.text.ko).toMatch(/[가-힣]/);
  return error.message.replace(`${mock.url}: `, '');
}

const answering = (q1, rest = {}) => faults.reply(200, { model: 'm', answers: { q1 }, ...rest });

describe('scoring', () => {
  it.each([
    [
      'noul',
      {
        type: 'noul',
        instructions:
          'Going by its style guide, its habit and the sentence, would this site write "loader" here, rather than "로더"?',
      },
    ],
    [
      'choice',
      {
        type: 'choice',
        instructions:
          'Going by its style guide, its habit and the sentence, which form would this site write here?',
        criteria: {
          form1: 'This site would write "로더" here.',
          form2: 'This site would write "loader" here.',
        },
      },
    ],
  ])('asks a %s in the form that every server takes', async (question, q1) => {
    const mock = await startMock({ decide: believing(() => 0.75) });
    const model = connect(mock, { question });
    const identity = { model: `${mock.url} kev-9b`, question: `${question}/2`, stateFormat: 3 };
    expect(model.identity()).toEqual(identity);
    expect(await model.score(one)).toEqual([0.75]);
    expect(model.identity()).toEqual({ ...identity, version: 'mock-1' });
    const [{ body, headers }] = mock.requests;
    expect(body).toEqual({ model: 'kev-9b', state: expect.stringContaining('로더'), questions: { q1 } });
    expect([headers['content-encoding'], headers.authorization]).toEqual([undefined, undefined]);
  });

  it('keeps the order, and asks identical states once, also across calls made together', async () => {
    const mock = await startMock({ decide: believing((state) => (state.includes('9 times') ? 0.9 : 0.2)) });
    const model = connect(mock);
    const states = [stateOf(9, 0), stateOf(0, 5), stateOf(9, 0)];
    const [first, second] = await Promise.all([model.score(states), model.score(states)]);
    expect(first).toEqual([0.9, 0.2, 0.9]);
    expect(second).toEqual(first);
    expect(mock.requests).toHaveLength(2);
    expect(model.cost()).toEqual({
      requests: 2,
      cached: 4,
      milliseconds: 0,
      inputTokens: 200,
      outputTokens: 0,
    });
  });

  it('asks one choice among all the forms of an occurrence, and reads it by label', async () => {
    const mock = await startMock({ decide: () => ({ form4: 4, form2: 2, form3: 3, form1: 1 }) });
    const occurrence = {};
    const rival = { wanted: countOf('적재기', 5), others: [countOf('loader', 9), countOf('로우더', 1)] };
    const states = [stateOf(9, 0), stateOf(9, 0, undefined, rival)].map((state) => ({
      ...state,
      occurrence,
    }));
    expect(await connect(mock, { question: 'choice' }).score(states)).toEqual([0.2, 0.3]);
    expect(mock.requests.map(({ body }) => Object.values(body.questions.q1.criteria).map(formIn))).toEqual([
      ['로더', 'loader', '적재기', '로우더'],
    ]);
  });

  it.each([
    ['laya', 'multilingual'],
    ['unknown', 'multilingual'],
    ['laya-multilingual', 'multilingual'],
    ['english', 'english'],
  ])('asked for %s, Laya answers all from its %s checkpoint', async (name, checkpoint) => {
    const names = {
      laya: 'english',
      english: 'english',
      multilingual: 'multilingual',
      'laya-multilingual': 'multilingual',
    };
    const route = ({ model, state }) =>
      names[model] ?? (state.includes('never') ? 'multilingual' : 'english');
    const mock = await startMock({ version: 'laya', route });
    mock.fault = (_, { body }) =>
      route(body) !== checkpoint && answering({ noul: 1 }, { routing: { model: route(body) } });
    const model = connect(mock, { name });
    expect(await model.score(many)).not.toContain(1);
    expect(model.identity().version).toBe(`laya/${checkpoint}`);
  });

  it.each(['laya-rl-agent', 'laya-rl-agent-onnx'])(
    'refuses %s in strict mode, which hides its checks',
    async (version) => {
      const mock = await startMock({ version });
      await expect(connect(mock).score(one)).rejects.toThrow('LAYA_JEV_STRICT=0');
      mock.route = () => 'multilingual';
      expect(await connect(mock).score(one)).toHaveLength(1);
    },
  );

  it('takes the fingerprint again on a connection that lasts', async () => {
    let now = 0;
    const mock = await startMock({ decide: believing(() => 0.5) });
    const model = connect(mock, { takesFingerprint: true, now: () => now });
    await model.score(one);
    mock.decide = believing(() => 0.9);
    now += 61_000;
    expect([await model.score(one), model.identity().fingerprint]).toEqual([[0.9], [0.9, 0.9, 0.9]]);
  });

  it('sends nothing for no states', async () => {
    const mock = await startMock();
    expect(await connect(mock).score([])).toEqual([]);
    expect(mock.requests).toEqual([]);
  });

  it.each([
    [undefined, 4],
    ['2', 2],
  ])('with concurrency %s has %i requests open at most', async (GATE_SERVER_CONCURRENCY, expected) => {
    let open = 0;
    let most = 0;
    const counting = async (...request) => {
      most = Math.max(most, ++open);
      return fetch(...request).finally(() => open--);
    };
    await connect(await startMock(), { env: { GATE_SERVER_CONCURRENCY }, fetch: counting }).score(many);
    expect(most).toBe(expected);
  });

  it('refuses answers from two versions, then starts afresh with the new one', async () => {
    const mock = await startMock({ version: (index) => (index === 0 ? 'v1' : 'v2') });
    const model = connect(mock);
    await expect(model.score(many.slice(0, 2))).rejects.toThrow('changed during the run, from "v1" to "v2"');
    mock.decide = believing(() => 0.5);
    expect(await model.score(many.slice(0, 2))).toEqual([0.5, 0.5]);
    expect(model.identity().version).toBe('v2');
  });
});

describe('retries', () => {
  const busy = (headers) => faults.reply(429, '', headers);

  it.each([
    ['Retry-After in seconds', faults.rateLimit('7'), 7000, 7000],
    ['Retry-After as a date', faults.rateLimit('Thu, 01 Jan 2026 00:00:03 GMT'), 3000, 3000],
    ['retry-after-ms before Retry-After', busy({ 'retry-after-ms': '20', 'retry-after': '7' }), 20, 20],
    ['Retry-After beyond a minute', faults.rateLimit('120'), 375, 500],
    ['a Retry-After that is no time', faults.rateLimit('soon'), 375, 500],
    ['a negative Retry-After', faults.rateLimit('-5'), 375, 500],
    ['529', faults.overloaded, 0, 0],
    ['408', faults.reply(408, ''), 375, 500],
    ['a dropped connection', faults.hangUp, 375, 500],
  ])('recovers from %s', async (_, fault, least, most) => {
    const mock = await startMock({ fault: (index) => index === 0 && fault });
    const model = connect(mock);
    await model.score(one);
    expect(mock.requests.map(({ headers }) => headers['x-typesafe-retry-count'])).toEqual([undefined, '1']);
    expect(model.waits).toEqual([expect.toSatisfy((wait) => wait >= least && wait <= most)]);
  });

  it('doubles the wait, and gives up after three attempts', async () => {
    const mock = await startMock({ fault: () => faults.reply(529, { error: 'Overloaded' }) });
    const model = connect(mock);
    await expect(model.score(many)).rejects.toThrow(
      'Gave up after 3 attempts. The server answered HTTP 529: "Overloaded". It is busy',
    );
    expect(mock.requests).toHaveLength(3);
    expect(model.waits.map((wait) => Math.ceil(wait / 500))).toEqual([1, 2]);
  });

  it.each(['stalledBody', 'silence'])('times out on %s', async (name) => {
    const mock = await startMock({ fault: () => faults[name] });
    expect(await failure(mock, { env: { GATE_SERVER_TIMEOUT: '0.1' } })).toBe(
      'Gave up after 3 attempts. The request timed out after 0.1 s. For a slow server, raise GATE_SERVER_TIMEOUT.',
    );
  });

  it.each([
    ['a request', faults.stalledBody],
    ['a wait', faults.rateLimit('60')],
  ])('ends %s at the deadline', async (_, fault) => {
    const mock = await startMock({ fault: () => fault });
    expect(await failure(mock, { env: { GATE_SERVER_DEADLINE: '0.2' }, sleep: undefined })).toBe(
      'The server did not finish within 0.2 s in all. Raise GATE_SERVER_DEADLINE.',
    );
  });

  it('names the cause of a failed connection', async () => {
    const cause = new AggregateError([new Error('connect ECONNREFUSED')]);
    const refusing = () => Promise.reject(new TypeError('fetch failed', { cause }));
    expect(await failure(await startMock(), { fetch: refusing })).toBe(
      'Gave up after 3 attempts. The connection failed (connect ECONNREFUSED). Is the server running?',
    );
  });
});

describe('failures that are not retried', () => {
  it.each([
    [
      faults.html,
      'The reply is not JSON. Is this a System One server? It begins: "<html> <h1>Sign in</h1></html>"',
    ],
    [faults.missingAnswer, 'The reply lacks answers.q1.'],
    [faults.outOfRange, "The reply's answers.q1.noul is out of range: 1.7"],
    [answering({ noul: -0.1 }), "The reply's answers.q1.noul is out of range: -0.1"],
    [answering({ noul: '0.9' }), `The reply's answers.q1.noul is not valid: "0.9"`],
    [answering({ noul: null }), "The reply's answers.q1.noul is not valid: null"],
    [answering({ confidence: 0.9 }), 'The reply lacks answers.q1.noul.'],
    [answering({ type: 'unsupported' }), `The reply's answers.q1.type is not valid: "unsupported"`],
    [answering({ noul: 1 }, { model: undefined }), 'The reply lacks model.'],
    [answering({ noul: 1 }, { model: 'a\u001B[2J' }), `The reply's model is not valid: "a[2J"`],
    [
      answering({ noul: 1 }, { truncated: true }),
      'The server cut the state short (truncated), so its answer ignores evidence. Give it a longer context.',
    ],
    [faults.reply(200, 'null'), "The reply's body is not valid: null"],
    [faults.reply(200, ' '.repeat(2 ** 21)), 'The reply is larger than 1 MiB.'],
    [
      answering({ noul: 1 }, { usage: { truncated: true } }),
      'The server cut the state short (truncated), so its answer ignores evidence. Give it a longer context.',
    ],
    [
      faults.reply(400, { detail: { error_type: 'max_tokens_exceeded' } }),
      'The server answered HTTP 400: "max_tokens_exceeded".',
    ],
    [
      faults.reply(400, { detail: { error_type: 'api_usage_error', message: 'No such model' } }),
      'The server answered HTTP 400: "No such model".',
    ],
    [faults.reply(422, { detail: [{ msg: 'a' }, { msg: 'b' }] }), 'The server answered HTTP 422: "a; b".'],
    [faults.reply(404, ''), 'The server answered HTTP 404. Check model.url and model.name.'],
    [faults.reply(400, 'x\n::error::y\u202E'), 'The server answered HTTP 400: "x ::error::y".'],
    [faults.reply(400, 'x'.repeat(999)), `The server answered HTTP 400: "${'x'.repeat(200)}…".`],
  ])('names fault %#', async (fault, message) => {
    const mock = await startMock({ fault: () => fault });
    expect(await failure(mock)).toBe(message);
    expect(mock.requests).toHaveLength(1);
  });

  it.each([
    [{ form1: 0.9 }, 'The reply lacks answers.q1.probabilities.form2.'],
    [{ form1: 0.9, form2: 0.9 }, "The reply's answers.q1.probabilities do not sum to 1."],
    [{ form1: 2, form2: -1 }, "The reply's answers.q1.probabilities.form1 is out of range: 2"],
  ])('refuses the choice %o', async (probabilities, message) => {
    const mock = await startMock({ fault: () => answering({ choice: 'form1', probabilities }) });
    expect(await failure(mock, { question: 'choice' })).toBe(message);
  });

  it('stops at the first one, without waiting for the requests still open', async () => {
    const mock = await startMock({
      fault: (index) => index > 0 && (index === 4 ? faults.html : faults.silence),
    });
    expect(await failure(mock, {}, many)).toMatch(/^The reply is not JSON/);
    expect(mock.requests).toHaveLength(5);
  });

  it.each([301, 302, 307, 308])('does not follow a %i', async (status) => {
    const other = await startMock();
    const mock = await startMock({ fault: () => faults.redirect(`${other.url}/v1/systemone`, status) });
    expect(await failure(mock)).toBe(
      `The server answered HTTP ${status}. Redirects are not followed: put the final address in model.url.`,
    );
    expect(other.requests).toEqual([]);
  });

  it.each(['0', '-1', 'soon', '1e99'])('refuses the time limit %s', (GATE_SERVER_TIMEOUT) => {
    expect(() => connect({ url: 'http://127.0.0.1' }, { env: { GATE_SERVER_TIMEOUT } })).toThrow(
      'GATE_SERVER_TIMEOUT must be a number above 0 and at most 86400.',
    );
  });
});

describe('keys', () => {
  const key = 'sk/Secret"1';
  const envFor = (mock) => ({ GATE_API_KEY: key, GATE_API_KEY_ORIGIN: mock.url, TYPESAFE_API_KEY: 'other' });

  it.each([
    ['an error', faults.reply(401, { error: `bad key ${key}` })],
    ['an unknown field', faults.reply(401, { echo: key })],
    ['a URL', faults.reply(401, `/login?key=${encodeURIComponent(key)}`)],
    ['text that is cut', faults.reply(401, `${'x'.repeat(192)}${key}`)],
    ['a page', faults.reply(200, `<p>${key}</p>`)],
    ['an answer', answering({ noul: key })],
  ])('hides a key echoed in %s', async (_, fault) => {
    const mock = await startMock({ fault: () => fault });
    const message = await failure(mock, { env: envFor(mock) });
    expect(mock.requests[0].headers.authorization).toBe(`Bearer ${key}`);
    expect(message).toContain('[key]');
    expect(message).not.toContain('Secr');
  });

  it('hides a key echoed as the version', async () => {
    const mock = await startMock({ version: key });
    const model = connect(mock, { env: envFor(mock) });
    await model.score(one);
    expect(model.identity().version).toBe('[key]');
  });

  it('says how to send one', async () => {
    const mock = await startMock({ fault: () => faults.reply(401, '') });
    expect(await failure(mock, { env: { GATE_API_KEY: key } })).toBe(
      `The server answered HTTP 401. No key was sent. To send one, set: GATE_API_KEY, GATE_API_KEY_ORIGIN=${mock.url}`,
    );
  });
});

it.each([
  ['jev-latest', true],
  ['jev-preview', true],
  ['nimble:LATEST', true],
  ['default', true],
  ['jev-1.13.0', false],
  ['kev-9b', false],
  ['automata-2', false],
])('isMovingAlias(%s) is %s', (name, expected) => {
  expect(isMovingAlias(name)).toBe(expected);
});
