import { CONFIG_FILE } from '../project/config/config.ts';
import { keeping, replacing } from '../project/config/edit.ts';
import { parseConfig } from '../project/config/parse.ts';
import { editConfig } from '../project/edit-file.ts';
import { aboutSite, type Site } from '../project/site.ts';
import { printable } from '../report/printable.ts';
import type { Context } from './command.ts';

export interface Answer {
  readonly use?: string;
  readonly not?: readonly string[];
  readonly keep?: readonly string[];
}

/** Writes all of an answer to `.gate.yml` and says so, or throws a `GateError` and writes none of it. */
export function remember(site: Site, { use = '', not = [], keep = [] }: Answer, { print }: Context): void {
  const edits = [...keep.map(keeping), ...not.map((word) => replacing(word, use))];
  const bansIn = (source: string): string[] =>
    parseConfig(source, CONFIG_FILE).terms.flatMap((term) => term.not.map((word) => `${word} → ${term.use}`));
  let dropped: string[] = [];
  editConfig(site, (source) => {
    const edited = edits.reduce((text, edit) => edit(text), source);
    const left = new Set(bansIn(edited));
    dropped = bansIn(source).filter((ban) => !left.has(ban));
    return edited;
  });
  const rules = [
    ...(not.length > 0 ? [`terms: ${not.join(', ')} → ${use}`] : []),
    ...(keep.length > 0 ? [`keep: ${keep.join(', ')}`] : []),
  ];
  const added = `${CONFIG_FILE} + ${rules.join('; ')}${dropped.map((ban) => `; - terms: ${ban}`).join('')}`;
  print(`${printable(aboutSite(site, { en: added, ko: added }).en)}\n`);
}
