import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { House } from '../house/house.ts';
import { type PostFile, postFileAt, selectPosts } from '../house/post-files.ts';
import type { Reader } from '../house/reading.ts';
import { type Content, findContent, type Page } from './content.ts';
import { findGuides } from './guides.ts';

export interface Survey extends Content {
  readonly guides: readonly string[];
}

const JSON_GLOSSARY = /(?:glossary|terminology|용어).*\.json$/i;

function pagesOf({ path, read }: PostFile): Page[] {
  try {
    return [{ path, source: read().source }];
  } catch {
    // Learning the habit names the files that cannot be read.
    return [];
  }
}

/** Looks through a house that has no config yet. */
export function survey(house: House, { parse, lexicon }: Reader): Survey {
  const { files, failures } = selectPosts(house, []);
  if (failures[0]) throw failures[0];
  const pages = files.flatMap(pagesOf);
  const glossaries = readdirSync(house.root, { withFileTypes: true })
    .filter((entry) => entry.isFile() && JSON_GLOSSARY.test(entry.name.normalize('NFC')))
    .flatMap(({ name }) => pagesOf(postFileAt(house, join(house.root, name))));
  const guides = findGuides([...pages, ...glossaries], parse, lexicon);
  const content = findContent(
    pages.filter(({ path }) => !guides.includes(path)),
    (name) => existsSync(join(house.root, name)),
  );
  return { ...content, guides };
}
