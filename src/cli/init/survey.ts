import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isData } from '../../project/guide-files.ts';
import type { Site } from '../../project/site.ts';
import { filesBelow, markdownBelow, ownPosts, type PostFile, postFileAt } from '../../project/post-files.ts';
import type { Reader } from '../../project/reading.ts';
import { about } from '../../project/text-file.ts';
import { type Content, findContent, type Page } from './content.ts';
import { findGuides, NAMES_A_GUIDE } from './guides.ts';

export interface Survey extends Content {
  readonly guides: readonly string[];
}

function pagesOf({ path, read }: PostFile): Page[] {
  try {
    return [{ path, source: read().source }];
  } catch {
    // Learning the habit names the files that cannot be read.
    return [];
  }
}

/** Looks through a site that has no config yet. */
export function survey(site: Site, reader: Reader): Survey {
  const files = about(site.root, () => markdownBelow(site.root));
  const pages = ownPosts(site, files).flatMap(pagesOf);
  const isGlossary = (name: string): boolean =>
    isData(name) && NAMES_A_GUIDE.test(basename(name).normalize('NFC'));
  const glossaries = filesBelow(site.root, isGlossary)
    .map((file) => postFileAt(site, file))
    .flatMap(pagesOf);
  const guides = findGuides([...pages, ...glossaries], reader);
  const content = findContent(
    pages.filter(({ path }) => !guides.includes(path)),
    (name) => existsSync(join(site.root, name)),
  );
  return { ...content, guides };
}
