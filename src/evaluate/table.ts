import * as v from 'valibot';
import { at, GateError } from '../base/message.ts';
import { parseJson } from '../project/stored-file.ts';

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const countCell = v.pipe(v.string(), v.digits(), v.transform(Number));
export const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** Throws a `GateError` that names the place and the field. */
export function validated<Value>(
  schema: v.GenericSchema<unknown, Value>,
  data: unknown,
  place: string,
): Value {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]) ?? 'JSON';
  throw new GateError(at(place, { en: `not valid (${field})`, ko: `값이 올바르지 않습니다(${field})` }));
}

/** Tab-separated rows under a header. Before it, each line `# name value` states a fact, in JSON or as a word. */
export function parseTable<Row>(
  text: string,
  name: string,
  row: v.GenericSchema<unknown, Row>,
): { facts: Record<string, unknown>; rows: Row[] } {
  const facts: Record<string, unknown> = {};
  const rows: Row[] = [];
  let header: string[] | undefined;
  text.split(/\r?\n/).forEach((line, index) => {
    if (line === '') return;
    const cells = line.split('\t');
    const [, fact, value = ''] = /^# (\w+) (.*)$/.exec(line) ?? [];
    if (header) {
      const record = Object.fromEntries(header.map((column, place) => [column, cells[place] ?? '']));
      rows.push(validated(row, record, `${name}:${index + 1}`));
    } else if (fact) facts[fact] = parseJson(value) ?? value;
    else header = cells;
  });
  return { facts, rows };
}
