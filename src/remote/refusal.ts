import * as v from 'valibot';
import type { Message } from '../base/message.ts';
import { parseJson } from '../project/stored-file.ts';
import { type Destination, type Environment, setting, TYPESAFE_ORIGIN } from './destination.ts';
import type { Clean } from './reply.ts';

const QUOTE_LENGTH = 200;

/** A server may echo a key, or write terminal escapes and workflow commands. */
export function cleanerFor(env: Environment): Clean {
  const keys = ['TYPESAFE_API_KEY', 'GATE_API_KEY'].flatMap((name) => setting(env, name) ?? []);
  const spellings = keys
    .flatMap((key) => [key, JSON.stringify(key).slice(1, -1)])
    .flatMap((key) => [key, key.replaceAll('/', '\\/'), encodeURIComponent(key)])
    .toSorted((a, b) => b.length - a.length);
  return (text) => {
    const visible = text.replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim();
    const line = spellings.reduce((rest, key) => rest.replaceAll(key, '[key]'), visible);
    return line.length > QUOTE_LENGTH ? `${line.slice(0, QUOTE_LENGTH).toWellFormed()}…` : line;
  };
}

const text = v.pipe(v.string(), v.nonEmpty());
const explanation = v.union([
  text,
  field('message'),
  field('error_type'),
  v.pipe(
    v.array(field('msg')),
    v.transform((messages) => messages.join('; ')),
  ),
]);

function field(name: string): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.object({ [name]: text }),
    v.transform((object) => String(object[name])),
  );
}

/** Each server has its own place for the reason. */
function reasonIn(body: string): string {
  const json = parseJson(body);
  if (!v.is(v.record(v.string(), v.unknown()), json)) return body;
  const found = v.safeParse(explanation, json.error ?? json.message ?? json.detail);
  return found.success ? found.output : body;
}

/** What a status other than 200 means, and what to do about it. */
export function describeRefusal(status: number, body: string, to: Destination, clean: Clean): Message {
  const reason = clean(reasonIn(body));
  const said = reason && `: "${reason}"`;
  const advice = adviceFor(status, to);
  return {
    en: `The server answered HTTP ${status}${said}. ${advice.en}`.trim(),
    ko: `서버가 HTTP ${status} 응답을 보냈습니다${said}. ${advice.ko}`.trim(),
  };
}

function adviceFor(status: number, to: Destination): Message {
  if (status >= 300 && status < 400) {
    return {
      en: 'Redirects are not followed: put the final address in model.url.',
      ko: '리다이렉트는 따라가지 않습니다. model.url에 최종 주소를 적으세요.',
    };
  }
  if (status === 401 || status === 403) return keyAdvice(to);
  if (status === 404) {
    return { en: 'Check model.url and model.name.', ko: 'model.url과 model.name을 확인하세요.' };
  }
  if (status === 429 || status === 503 || status === 529) {
    return {
      en: 'It is busy: try later, or lower GATE_SERVER_CONCURRENCY.',
      ko: '서버가 혼잡합니다. 나중에 다시 실행하거나 GATE_SERVER_CONCURRENCY 값을 낮추세요.',
    };
  }
  return { en: '', ko: '' };
}

function keyAdvice({ origin, key }: Destination): Message {
  const isHosted = origin === TYPESAFE_ORIGIN;
  const name = isHosted ? 'TYPESAFE_API_KEY' : 'GATE_API_KEY';
  if (key) return { en: `Check ${name}.`, ko: `${name} 값을 확인하세요.` };
  const needed = isHosted ? name : `${name}, GATE_API_KEY_ORIGIN=${origin}`;
  return {
    en: `No key was sent. To send one, set: ${needed}`,
    ko: `키를 보내지 않았습니다. 키를 보내려면 다음을 설정하세요: ${needed}`,
  };
}
