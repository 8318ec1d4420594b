import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readGuides } from '../project/guide-files.ts';
import type { Site } from '../project/site.ts';
import { type GateOptions, type SiteGate, openGate } from '../project/open-gate.ts';
import type { PostFile } from '../project/post-files.ts';
import { readerWith } from '../project/reading.ts';
import { parseFast } from '../markdown/parse-fast.ts';
import { parseReference } from '../markdown/parse-reference.ts';

type Access = Pick<GateOptions, 'notify' | 'allowedOrigins'>;

interface Opened {
  readonly guides: readonly string[];
  readonly stamp: string;
  readonly openedAt: number;
  readonly gate: Promise<SiteGate>;
}

/** By site, and shared by all processors: an MDX build makes a new one for each file. */
const opened = new Map<string, Opened>();

function changedAt(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;
}

function stampOf(site: Site, guides: readonly string[], access: Access): string {
  const folder = join(site.root, '.gate');
  const stored = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  const files = [...stored, ...guides.map((path) => join(site.root, path))];
  return JSON.stringify([site.config, access.allowedOrigins, files.map(changedAt)]);
}

async function open(site: Site, access: Access): Promise<SiteGate> {
  // The habit of a whole site is counted with the fast parser, which reads as the reference does.
  const gate = await openGate(site, { ...access, env: process.env, reader: readerWith(parseFast) });
  return { ...gate, ...readerWith(parseReference) };
}

function reopen(site: Site, access: Access): Promise<SiteGate> {
  const guides = readGuides(site).map(({ path }) => path);
  const stamp = stampOf(site, guides, access);
  const openedAt = Date.now() + 1;
  const gate = open(site, access).catch((error: unknown) => {
    opened.delete(site.root);
    throw error;
  });
  opened.set(site.root, { guides, stamp, openedAt, gate });
  return gate;
}

/** Opens a site once, and again when a dev server has outlived its config, guides, stored files or counted habit. */
export async function gateFor(site: Site, post: PostFile, access: Access): Promise<SiteGate> {
  const known = opened.get(site.root);
  if (!known || known.stamp !== stampOf(site, known.guides, access)) return reopen(site, access);
  const gate = await known.gate;
  const isCounted = !gate.isHabitFrozen && gate.habit.source.usageOf(post.path) !== undefined;
  const savedAt = changedAt(post.file);
  if (!isCounted || savedAt <= known.openedAt || savedAt > Date.now() + 1) return gate;
  return opened.get(site.root) === known ? reopen(site, access) : gateFor(site, post, access);
}
