import { writeFileSync } from 'node:fs';
import { jsonSchema, SCHEMA_FILE } from './json-schema.ts';

writeFileSync(SCHEMA_FILE, `${JSON.stringify(jsonSchema(), undefined, 2)}\n`);
