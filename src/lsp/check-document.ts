import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GateError, type Message } from '../base/message.ts';
import { admitter, isMarkdown } from '../config/admits.ts';
import type { Finding } from '../findings/types.ts';
import { checkFiles } from '../house/check-files.ts';
import { findHouse, type House, realPath } from '../house/house.ts';
import type { HouseGate } from '../house/open-gate.ts';
import { postFileAt } from '../house/post-files.ts';
import { BOM, refuseOversize } from '../house/text-file.ts';
import type { GateOf } from './open-houses.ts';

/** What a document is checked with, or why its site cannot be opened. Undefined where it is not a post. */
export type Setting =
  { readonly house: House; readonly gate: HouseGate; readonly file: string } | GateError | undefined;

export interface Outcome {
  readonly findings: readonly Finding[];
  /** Why the document could not be checked. */
  readonly failure?: Message;
}

function existingFolder(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : existingFolder(dirname(path));
}

export async function settingOf(uri: string, gateOf: GateOf): Promise<Setting> {
  if (!uri.startsWith('file:')) return undefined;
  const file = realPath(fileURLToPath(uri));
  if (!isMarkdown(file)) return undefined;
  try {
    const house = await findHouse(existingFolder(dirname(file)));
    if (!admitter(house.config)(postFileAt(house, file).path)) return undefined;
    return { house, file, gate: await gateOf(house) };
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
  const { house, gate, file } = setting;
  const post = postFileAt(house, file, () => {
    refuseOversize(Buffer.byteLength(text));
    return { source: withoutBom(text), hasBom: false };
  });
  try {
    const [checked] = await checkFiles(gate, [post], {
      all: false,
      fix: false,
      review: (_, findings) => findings,
      onFailure(failure) {
        throw failure;
      },
    });
    return { findings: checked?.findings ?? [] };
  } catch (error) {
    if (error instanceof GateError) return { findings: [], failure: error.text };
    throw error;
  }
}
