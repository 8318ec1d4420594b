import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GateError, type Message } from '../base/message.ts';
import type { Gate } from '../check.ts';
import type { Finding } from '../findings/types.ts';
import { checkOne } from '../project/check-files.ts';
import { admitter, isMarkdown } from '../project/config/admits.ts';
import type { GateOf } from '../project/gate-keeper.ts';
import { nearestWith, realPath } from '../project/paths.ts';
import { postFileAt } from '../project/post-files.ts';
import { findSite, type Site } from '../project/site.ts';
import { BOM, refuseOversize } from '../project/text-file.ts';

/** What a document is checked with, or why its site cannot be opened. Undefined where it is not a post. */
export type Setting =
  { readonly site: Site; readonly gate: Gate; readonly file: string } | GateError | undefined;

export interface Outcome {
  readonly findings: readonly Finding[];
  /** Why the document could not be checked. */
  readonly failure?: Message;
}

export async function settingOf(uri: string, gateOf: GateOf): Promise<Setting> {
  if (!uri.startsWith('file:')) return undefined;
  const file = realPath(fileURLToPath(uri));
  if (!isMarkdown(file)) return undefined;
  try {
    const site = await findSite(nearestWith(dirname(file), '.') ?? dirname(file));
    if (!admitter(site.config)(postFileAt(site, file).path)) return undefined;
    return { site, file, gate: await gateOf(site, file) };
  } catch (error) {
    if (error instanceof GateError) return error;
    throw error;
  }
}

export function isSameSetting(a: Setting, b: Setting): boolean {
  if (a instanceof GateError) return b instanceof GateError && a.message === b.message;
  return !(b instanceof GateError) && a?.gate === b?.gate;
}

/** Findings index the text without its BOM. */
export function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}

export async function checkText(setting: Setting, text: string): Promise<Outcome> {
  if (setting === undefined) return { findings: [] };
  if (setting instanceof GateError) return { findings: [], failure: setting.text };
  const { site, gate, file } = setting;
  const post = postFileAt(site, file, () => {
    refuseOversize(Buffer.byteLength(text));
    return { source: withoutBom(text), hasBom: false };
  });
  try {
    return { findings: (await checkOne(gate, post)).findings };
  } catch (error) {
    if (error instanceof GateError) return { findings: [], failure: error.text };
    throw error;
  }
}
