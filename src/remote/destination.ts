import { GateError } from '../base/message.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Destination {
  readonly origin: string;
  /** The origin and any path before `/v1/systemone`. */
  readonly base: string;
  readonly key: string | undefined;
}

export const TYPESAFE_ORIGIN = 'https://api.typesafe.ai';

/** Where drafts may go, and with which key. The URL is the repository's word; the rest is the user's. */
export function resolveDestination(
  address: string,
  env: Environment,
  allowedOrigins: readonly string[],
): Destination {
  const url = parseUrl(address, 'model.url');
  const { origin } = url;
  const allowed = [
    ...allowedOrigins.map((text) => parseOrigin(text, '--allow-origin')),
    ...splitList(env.GATE_ALLOW_ORIGIN).map((text) => parseOrigin(text, 'GATE_ALLOW_ORIGIN')),
  ];
  if (isLoopback(url)) refuseProxy(url, env);
  else if (!allowed.includes(origin)) {
    throw new GateError({
      en: `The model is at ${origin}, so sentences from your drafts would leave this machine. Nothing was sent. If you trust it, name that origin in --allow-origin or GATE_ALLOW_ORIGIN.`,
      ko: `모델이 외부 서버(${origin})에 있어, 검사하려면 초안의 문장을 이 컴퓨터 밖으로 보내야 합니다. 아직 아무것도 보내지 않았습니다. 믿을 수 있는 서버라면 --allow-origin 또는 GATE_ALLOW_ORIGIN에 이 origin을 지정하세요.`,
    });
  }
  const path = url.pathname.split('/').filter(Boolean).join('/');
  const prefix = `/${path}`.replace(/\/(v1(\/systemone)?)?$/, '');
  return { origin, base: origin + prefix, key: keyFor(origin, env) };
}

/** `URL` has already turned every spelling of an address, such as `0x7f.1`, into its plain form. */
function isLoopback({ hostname }: URL): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127(\.\d{1,3}){3}$/.test(hostname);
}

/** A blank variable counts as unset. */
export function setting(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function splitList(text = ''): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

/** Never quotes the text: it may hold a password. */
function parseUrl(text: string, name: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new GateError({
      en: `${name} must be an http or https URL, such as http://127.0.0.1:8000.`,
      ko: `${name} 값은 http://127.0.0.1:8000 같은 http 또는 https URL이어야 합니다.`,
    });
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new GateError({
      en: `${name} must not hold a user name, password, query or fragment. A key goes in GATE_API_KEY.`,
      ko: `${name} 값에는 사용자 이름, 비밀번호, 쿼리, 프래그먼트를 넣을 수 없습니다. 키는 GATE_API_KEY에 지정하세요.`,
    });
  }
  return url;
}

function parseOrigin(text: string, name: string): string {
  const url = parseUrl(text, name);
  if (url.pathname === '/' && !url.hostname.includes('*')) return url.origin;
  throw new GateError({
    en: `${name} takes an exact origin (scheme, host and port), with no path or wildcard.`,
    ko: `${name}에는 경로나 와일드카드 없이 정확한 origin(스킴, 호스트, 포트)만 지정할 수 있습니다.`,
  });
}

function keyFor(origin: string, env: Environment): string | undefined {
  const name = keyVariable(origin, env);
  const key = name && setting(env, name);
  // fetch quotes a header value that it cannot send.
  if (key === undefined || /^[!-~]+$/.test(key)) return key;
  throw new GateError({
    en: `${name} holds a space or another character that a key cannot have.`,
    ko: `${name} 값에 공백처럼 키에 쓸 수 없는 문자가 들어 있습니다.`,
  });
}

function keyVariable(origin: string, env: Environment): string | undefined {
  if (origin === TYPESAFE_ORIGIN) return 'TYPESAFE_API_KEY';
  const named = setting(env, 'GATE_API_KEY_ORIGIN');
  return named && parseOrigin(named, 'GATE_API_KEY_ORIGIN') === origin ? 'GATE_API_KEY' : undefined;
}

/** Node ignores proxy variables until told otherwise; then it sends even loopback requests to the proxy. */
function refuseProxy(url: URL, env: Environment): void {
  const flags = [env.NODE_OPTIONS, ...process.execArgv].join(' ');
  const usesProxies = env.NODE_USE_ENV_PROXY === '1' || /--use[-_]env[-_]proxy/.test(flags);
  const hasProxy = ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY'].some((name) => env[name]);
  const exempt = env.no_proxy ?? env.NO_PROXY;
  const isExempt =
    exempt === '*' || splitList(exempt).some((host) => [url.hostname, url.host].includes(host));
  if (!usesProxies || !hasProxy || isExempt) return;
  throw new GateError({
    en: `Node is set to use a proxy, which would receive the drafts meant for ${url.origin}. Add ${url.hostname} to NO_PROXY.`,
    ko: `Node가 프록시를 쓰도록 설정되어 있어 ${url.origin}에 보낼 초안이 프록시로 가게 됩니다. NO_PROXY에 다음을 추가하세요: ${url.hostname}`,
  });
}
