import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import { CONFIG_FILE } from '../../src/project/config/config.ts';
import { configSchema } from '../../src/project/config/schema.ts';

export const SCHEMA_FILE = 'gate.schema.json';

export function jsonSchema(): JsonSchema {
  // A file that holds only comments reads as null.
  const type: JsonSchema['type'] = ['object', 'null'];
  return { title: `${CONFIG_FILE}, the configuration of loanword-gate`, ...toJsonSchema(configSchema), type };
}
