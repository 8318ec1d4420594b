import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Nodes } from 'mdast';
import { EXIT, visit } from 'unist-util-visit';
import type { VFile } from 'vfile';
import { decodeText, readText, refuseOversize } from '../project/text-file.ts';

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
export function nameOf(file: VFile, tree: Nodes): string {
  return file.path ?? (hasMdx(tree) ? 'untitled.mdx' : 'untitled.md');
}

function hangulOf(text: string): string {
  return text.replace(/\P{Script=Hangul}+/gu, '');
}

function plain(text: string): string {
  return text.trim().replaceAll('\r\n', '\n');
}

/** Whether a site has only trimmed the saved text, or cut its front matter and left its Korean alone. */
function isCutFrom(given: string, saved: string): boolean {
  if (plain(given) === plain(saved)) return true;
  const frontMatter = FRONT_MATTER.exec(saved)?.[0];
  if (frontMatter === undefined || FRONT_MATTER.test(given)) return false;
  const body = saved.slice(frontMatter.length);
  const korean = hangulOf(body);
  return korean === '' ? plain(given) === plain(body) : hangulOf(given) === korean;
}

/** The saved file, so that lines are its real ones. Another text under its name, such as an editor's buffer, stands as given. */
export function sourceOf(file: VFile): string {
  const bytes = Buffer.from(file.value ?? '');
  refuseOversize(bytes.length);
  const given = decodeText(bytes).source;
  const path = file.path && resolve(file.cwd, file.path);
  if (!path || !existsSync(path)) return given;
  const saved = readText(path).source;
  return isCutFrom(given, saved) ? saved : given;
}
