import { formatJson } from './json.ts';
import type { Format } from './report.ts';
import { formatText } from './terminal.ts';

export const FORMATS: ReadonlyMap<string, Format> = new Map([
  ['text', formatText],
  ['json', formatJson],
]);
