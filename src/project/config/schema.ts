import * as v from 'valibot';
import { KINDS } from '../../terms/kinds.ts';
import { FILE_NAME } from './config.ts';

export const CONFIG_VERSION = 1;
export const PRESETS = ['english-first', 'standard-spelling'] as const;
export const LEVELS = ['on', 'warn', 'off'] as const;
export const SEVERITIES = ['error', 'warning'] as const;

const text = v.pipe(v.string(), v.nonEmpty());

function described<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.NullishSchema<Schema, undefined> {
  return v.pipe(v.nullish(schema), v.description(description));
}

const texts = v.union([v.array(text), text]);
const extension = v.union([v.picklist(PRESETS), v.pipe(v.string(), v.regex(FILE_NAME))]);

export const termSchema = v.strictObject({
  use: v.pipe(text, v.description('The form to write.')),
  not: v.pipe(texts, v.description('The forms to replace: words, or /patterns/.')),
  reason: described(text, 'Shown with each finding.'),
  reads: described(text, 'How `use` is read aloud, in Hangul. It decides the particle.'),
  severity: described(v.picklist(SEVERITIES), 'A warning is reported, and never fixed. Left out: error.'),
});

export const checksSchema = v.strictObject(v.entriesFromList(KINDS, v.optional(v.picklist(LEVELS))));

export const modelSchema = v.strictObject({
  url: v.pipe(text, v.description('The base URL of a System One server.')),
  name: v.pipe(text, v.description('The model to ask for.')),
  question: described(v.picklist(['noul', 'choice']), 'The form of the question. Left out: noul.'),
  when: described(
    v.picklist(['always', 'unsure']),
    'With unsure, the server is asked only what the embedded model cannot settle. Left out: always.',
  ),
});

/** `.gate.yml`, and the presets. The JSON Schema is made from this. */
export const configSchema = v.strictObject({
  version: described(v.literal(CONFIG_VERSION), 'The format version of this file.'),
  include: described(texts, 'Globs or folders to check and learn from. Left out: all Markdown and MDX.'),
  exclude: described(texts, 'Globs or folders to leave out.'),
  guides: described(texts, 'Files with written style rules. They are never checked or counted.'),
  extends: described(
    v.union([v.array(extension), extension]),
    'Presets, and glossaries to enforce as terms.',
  ),
  terms: described(v.array(termSchema), 'Replacements that need no model.'),
  keep: described(texts, 'Words, or /patterns/, that are never reported.'),
  checks: described(checksSchema, 'For each kind of drift: on, warn (never an error or a fix) or off.'),
  errorBudget: described(
    v.pipe(v.number(), v.gtValue(0), v.maxValue(0.2)),
    'The share of correctly written words that auto-fixes may harm. Left out: 0.005.',
  ),
  model: described(modelSchema, 'A decision model on a server. Left out: the embedded model.'),
});
