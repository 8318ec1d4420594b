import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readGuides } from '../house/guide-files.ts';
import type { House } from '../house/house.ts';
import { type GateOptions, type HouseGate, openGate } from '../house/open-gate.ts';
import type { PostFile } from '../house/post-files.ts';
import { readerWith } from '../house/reading.ts';
import { parseFast } from '../prose/parse-fast.ts';
import { parseReference } from '../prose/parse-reference.ts';

type Access = Pick<GateOptions, 'notify' | 'allowedOrigins'>;

interface Opened {
  readonly guides: readonly string[];
  readonly stamp: string;
  readonly openedAt: number;
  readonly gate: Promise<HouseGate>;
}

/** By house, and shared by all processors: an MDX build makes a new one for each file. */
const opened = new Map<string, Opened>();

function changedAt(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;
}

function stampOf(house: House, guides: readonly string[], access: Access): string {
  const folder = join(house.root, '.gate');
  const stored = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  const files = [...stored, ...guides.map((path) => join(house.root, path))];
  return JSON.stringify([house.config, access.allowedOrigins, files.map(changedAt)]);
}

async function open(house: House, access: Access): Promise<HouseGate> {
  // The habit of a whole site is counted with the fast parser, which reads as the reference does.
  const gate = await openGate(house, { ...access, env: process.env, reader: readerWith(parseFast) });
  return { ...gate, ...readerWith(parseReference) };
}

function reopen(house: House, access: Access): Promise<HouseGate> {
  const guides = readGuides(house).map(({ path }) => path);
  const stamp = stampOf(house, guides, access);
  const openedAt = Date.now() + 1;
  const gate = open(house, access).catch((error: unknown) => {
    opened.delete(house.root);
    throw error;
  });
  opened.set(house.root, { guides, stamp, openedAt, gate });
  return gate;
}

/** Opens a house once, and again when a dev server has outlived its config, guides, stored files or counted habit. */
export async function gateFor(house: House, post: PostFile, access: Access): Promise<HouseGate> {
  const known = opened.get(house.root);
  if (!known || known.stamp !== stampOf(house, known.guides, access)) return reopen(house, access);
  const gate = await known.gate;
  const isCounted = !gate.isHabitFrozen && gate.habit.source.usageOf(post.path) !== undefined;
  const savedAt = changedAt(post.file);
  if (!isCounted || savedAt <= known.openedAt || savedAt > Date.now() + 1) return gate;
  return opened.get(house.root) === known ? reopen(house, access) : gateFor(house, post, access);
}
