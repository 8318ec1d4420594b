import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Nodes } from 'mdast';
import { EXIT, visit } from 'unist-util-visit';
import type { VFile } from 'vfile';
import { decodeText, readText, refuseOversize } from '../project/text-file.ts';

export type GivenFile = Pick<VFile, 'cwd' | 'value'> & { readonly path?: string };

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\r?\n(?:[^]*?\n)??\1/;

function hasMdx(tree: Nodes): boolean {
  let isFound = false;
  visit(tree, ({ type }) => {
    isFound = type.startsWith('mdx');
    return isFound ? EXIT : undefined;
  });
  return isFound;
}

/** A text without a path is named for the syntax that the site parsed it in. */
export function nameOf(file: GivenFile, tree: Nodes): string {
  return file.path ?? (hasMdx(tree) ? 'untitled.mdx' : 'untitled.md');
}

function hangulOf(text: string): string {
  return text.replace(/\P{Script=Hangul}+/gu, '');
}

function plain(text: string): string {
  return text.trim().replaceAll('\r\n', '\n');
}

/** What is left of a post however a site has prepared it: the Korean of its body, or else the body. */
export function gistOf(text: string): string {
  const body = text.replace(FRONT_MATTER, '');
  return hangulOf(body) || plain(body);
}

/** Whether a site has only trimmed the saved text, or cut its front matter and left its Korean alone. */
export function isCutFrom(given: string, saved: string): boolean {
  if (plain(given) === plain(saved)) return true;
  return FRONT_MATTER.test(saved) && !FRONT_MATTER.test(given) && gistOf(given) === gistOf(saved);
}

/** Velite and Contentlayer also run plugins on a field of the front matter, such as a summary. */
export function isFieldOf(given: string, saved: string): boolean {
  const frontMatter = FRONT_MATTER.exec(saved)?.[0] ?? '';
  const gist = gistOf(given);
  return gist !== '' && (frontMatter.includes(gist) || hangulOf(frontMatter).includes(gist));
}

export function textOf(file: GivenFile): string {
  const bytes = Buffer.from(file.value ?? '');
  refuseOversize(bytes.length);
  return decodeText(bytes).source;
}

/** The saved file, so that lines are its real ones. Another text under its name, such as an editor's buffer, stands as given. */
export function sourceOf(file: GivenFile): string {
  const given = textOf(file);
  const path = file.path && resolve(file.cwd, file.path);
  if (!path || !existsSync(path)) return given;
  const saved = readText(path).source;
  return isCutFrom(given, saved) || isFieldOf(given, saved) ? saved : given;
}
