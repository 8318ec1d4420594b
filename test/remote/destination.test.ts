import { describe, expect, it, vi } from 'vitest';
import { connectServer } from '../../src/remote/connect.ts';
import { resolveDestination } from '../../src/remote/destination.ts';
import { stateOf } from './states.ts';

const HOSTED = 'https://api.typesafe.ai';
const REMOTE = 'https://models.example';
const LOCAL = 'http://127.0.0.1:8000';

describe('addresses', () => {
  it.each([
    [LOCAL, LOCAL],
    [`${LOCAL}/`, LOCAL],
    [`${LOCAL}/v1`, LOCAL],
    [`${LOCAL}/v1/systemone/`, LOCAL],
    [`${LOCAL}/kev/v1/`, `${LOCAL}/kev`],
    [`${LOCAL}//models.example`, `${LOCAL}/models.example`],
    ['HTTP://LocalHost:80', 'http://localhost'],
    ['http://[0:0:0:0:0:0:0:1]:8000', 'http://[::1]:8000'],
    ['http://127.8.9.10', 'http://127.8.9.10'],
  ])('%s is loopback, at %s', (url, base) => {
    expect(resolveDestination(url, {}, []).base).toBe(base);
  });

  it.each([
    HOSTED,
    'http://127.0.0.1.example',
    'http://localhost.example',
    'http://app.localhost',
    'http://localhost.',
    'http://0.0.0.0:8000',
    'http://[::]',
    'http://192.0.2.1',
    'http://models.example\\@127.0.0.1',
  ])('%s needs consent', (url) => {
    expect(() => resolveDestination(url, {}, [])).toThrow('would leave this machine');
  });

  it.each([
    ['localhost:8000', 'must be an http or https URL'],
    ['file:///model', 'must be an http or https URL'],
    ['', 'must be an http or https URL'],
    ['http://me:hunter2@127.0.0.1', 'must not hold a user name'],
    ['http://127.0.0.1@models.example', 'must not hold a user name'],
    [`${LOCAL}?key=hunter2`, 'must not hold a user name'],
  ])('refuses "%s" without quoting it', (url, message) => {
    expect(() => resolveDestination(url, {}, [REMOTE])).toThrow(
      new RegExp(`^model.url ${message}(?!.*hunter2)`),
    );
  });
});

describe('consent', () => {
  it.each([
    [{}, [REMOTE]],
    [{}, ['HTTPS://Models.Example:443/']],
    [{ GATE_ALLOW_ORIGIN: `${HOSTED}, ${REMOTE}` }, []],
  ])('is given by %o %o', (env, flags) => {
    expect(resolveDestination(`${REMOTE}/kev`, env, flags).base).toBe(`${REMOTE}/kev`);
  });

  it.each([
    ['http://models.example', 'would leave this machine'],
    ['https://models.example:8443', 'would leave this machine'],
    ['https://a.models.example', 'would leave this machine'],
    [' ', 'would leave this machine'],
    ['*', 'must be an http or https URL'],
    ['models.example', 'must be an http or https URL'],
    ['https://*.example', 'takes an exact origin'],
    [`${REMOTE}/kev`, 'takes an exact origin'],
  ])('is not given by "%s"', (GATE_ALLOW_ORIGIN, message) => {
    expect(() => resolveDestination(REMOTE, { GATE_ALLOW_ORIGIN }, [])).toThrow(message);
  });

  it('is not given by a key, and nothing is sent without it', () => {
    const fetch = vi.fn();
    const options = { env: { TYPESAFE_API_KEY: 'k' }, allowedOrigins: [], fetch };
    expect(() => connectServer({ url: HOSTED, name: 'm', question: 'noul' }, options)).toThrow(
      'Nothing was sent',
    );
    expect(fetch).not.toHaveBeenCalled();
  });
});

describe('keys', () => {
  it.each([
    [HOSTED, undefined, 'Bearer hosted'],
    [HOSTED, HOSTED, 'Bearer hosted'],
    ['http://api.typesafe.ai', undefined, undefined],
    [`${HOSTED}:8443`, undefined, undefined],
    [`${HOSTED}.example`, undefined, undefined],
    [REMOTE, undefined, undefined],
    [REMOTE, LOCAL, undefined],
    [REMOTE, REMOTE, 'Bearer own'],
    [LOCAL, undefined, undefined],
    [LOCAL, 'http://127.0.0.1:8001', undefined],
    [LOCAL, `${LOCAL}/`, 'Bearer own'],
  ])('%s, with GATE_API_KEY_ORIGIN=%s, gets %s', async (url, GATE_API_KEY_ORIGIN, authorization) => {
    const fetch = vi.fn(async () => Response.json({ model: 'm', answers: { q1: { noul: 1 } } }));
    const env = {
      TYPESAFE_API_KEY: 'hosted',
      GATE_API_KEY: ' own\n',
      GATE_API_KEY_ORIGIN,
      TYPESAFE_BASE_URL: url,
    };
    const model = connectServer({ url, name: 'm', question: 'noul' }, { env, allowedOrigins: [url], fetch });
    await model.score([stateOf(1, 0)]);
    const sent = fetch.mock.calls.map(([to, { headers }]) => [to, headers.authorization]);
    expect(sent).toEqual([[`${url}/v1/systemone`, authorization]]);
  });

  it('refuses a key that cannot be a header, without quoting it', () => {
    expect(() => resolveDestination(HOSTED, { TYPESAFE_API_KEY: 'a\nb' }, [HOSTED])).toThrow(
      /^TYPESAFE_API_KEY holds a space or another character that a key cannot have\.$/,
    );
  });
});

describe('proxies', () => {
  const on = { HTTP_PROXY: 'http://proxy.example', NODE_USE_ENV_PROXY: '1' };

  it.each([
    on,
    { ...on, NO_PROXY: 'localhost' },
    { ...on, NO_PROXY: '127.0.0.1', no_proxy: 'other' },
    { http_proxy: 'http://proxy.example', NODE_OPTIONS: '--use-env-proxy' },
  ])('refuses loopback through a proxy: %o', (env) => {
    expect(() => resolveDestination(LOCAL, env, [])).toThrow('Add 127.0.0.1 to NO_PROXY.');
  });

  it.each([
    { HTTP_PROXY: 'http://proxy.example' },
    { NODE_USE_ENV_PROXY: '1' },
    { ...on, NO_PROXY: 'localhost, 127.0.0.1' },
    { ...on, no_proxy: '*' },
  ])('goes direct: %o', (env) => {
    expect(resolveDestination(LOCAL, env, []).base).toBe(LOCAL);
  });
});
