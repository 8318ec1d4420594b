import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { VFile } from 'vfile';
import { admitter, isMarkdown } from '../project/config/admits.ts';
import { realPath } from '../project/paths.ts';
import { markdownBelow } from '../project/post-files.ts';
import { type Site, sitePath } from '../project/site.ts';
import { readText } from '../project/text-file.ts';
import { siteOf } from './check-file.ts';
import type { Options } from './options.ts';
import { gistOf, type GivenFile, isCutFrom, isFieldOf, textOf } from './source.ts';

/** The name that mdx-bundler, and so Contentlayer, makes up for a text. */
const MADE_UP_NAME = /_mdx_bundler_entry_point-[\w-]+\.mdx$/;

interface Saved {
  readonly file: string;
  readonly time: number | undefined;
  readonly gist: string;
}

/** By the site's root. A build asks once for each post, so reading all the others each time would be quadratic. */
const listings = new Map<string, readonly Saved[]>();

/** A file that cannot be read is not the one that the site has just read. */
function savedSource(file: string): string {
  try {
    return readText(file).source;
  } catch {
    return '';
  }
}

function listAgain({ root }: Site): readonly Saved[] {
  const known = new Map(listings.get(root)?.map((saved) => [saved.file, saved]));
  const listing = markdownBelow(root).map((file) => {
    const [old, time] = [known.get(file), statSync(file, { throwIfNoEntry: false })?.mtimeMs];
    return old && old.time === time ? old : { file, time, gist: gistOf(savedSource(file)) };
  });
  listings.set(root, listing);
  return listing;
}

/** Contentlayer tells the path within its content folder, but not where that folder is. */
function pathInContent({ data }: VFile): string | undefined {
  return (data as { rawDocumentData?: { sourceFilePath?: string } }).rawDocumentData?.sourceFilePath;
}

function postWith(site: Site, text: string, tail: string | undefined): string | undefined {
  const gist = gistOf(text);
  const ending = tail && join('/', tail).normalize('NFC');
  const admits = admitter(site.config);

  function among(listing: readonly Saved[]): string | undefined {
    const posts = listing
      .filter((saved) => (ending ? saved.file.normalize('NFC').endsWith(ending) : saved.gist === gist))
      .map(({ file }) => ({ file, source: savedSource(file) }))
      .filter(({ source }) => isCutFrom(text, source) || (ending && isFieldOf(text, source)));
    // Of near copies, the one with the very text. Of true copies, one that is checked.
    const exact = posts.filter(({ source }) => source.includes(text.trim()));
    const best = exact.length > 0 ? exact : posts;
    return (best.find(({ file }) => admits(sitePath(site, file))) ?? best[0])?.file;
  }
  return among(listings.get(site.root) ?? []) ?? among(listAgain(site));
}

/**
 * Contentlayer, mdx-bundler and next-mdx-remote give a text with no path, or a made-up one. `include`, the baseline and
 * the habit go by the path, so the saved post is found by its text. A text that is no saved post is left without a path.
 */
export async function withSavedPath(file: VFile, cwd: Options['cwd']): Promise<GivenFile> {
  if (file.path !== undefined && !MADE_UP_NAME.test(file.path)) return file;
  const unnamed = { cwd: file.cwd, value: file.value };
  const tail = pathInContent(file);
  // A field of a JSON or YAML document, which is no post.
  if (tail !== undefined && !isMarkdown(tail)) return { ...unnamed, path: tail };
  const text = textOf(file);
  if (text.trim() === '') return unnamed;
  const near = realPath(resolve(file.cwd, file.path ?? 'untitled.md'));
  const site = await siteOf(near, realPath(resolve(file.cwd)), cwd);
  return { ...unnamed, path: postWith(site, text, tail) };
}
