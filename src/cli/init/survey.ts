import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isMarkdown } from '../../project/config/admits.ts';
import { isData } from '../../project/guide-files.ts';
import { filesBelow, ownPosts, type PostFile, postFileAt } from '../../project/post-files.ts';
import type { Site } from '../../project/site.ts';
import { about } from '../../project/text-file.ts';
import type { Reader } from '../../terms/post.ts';
import { type Content, findContent, type Page } from './content.ts';
import { findGuides, NAMES_A_GUIDE } from './guides.ts';

export interface Survey extends Content {
  readonly guides: readonly string[];
}

const isGlossary = (name: string): boolean =>
  isData(name) && NAMES_A_GUIDE.test(basename(name).normalize('NFC'));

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
  const files = about(site.root, () => filesBelow(site.root, (name) => isMarkdown(name) || isGlossary(name)));
  const pages = ownPosts(site, files).flatMap(pagesOf);
  const glossaries = files.filter(isGlossary).flatMap((file) => pagesOf(postFileAt(site, file)));
  const guides = findGuides([...pages, ...glossaries], reader);
  const content = findContent(
    pages.filter(({ path }) => !guides.includes(path)),
    (name) => existsSync(join(site.root, name)),
  );
  return { ...content, guides };
}
