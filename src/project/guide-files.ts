import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { at, GateError, type Message } from '../base/message.ts';
import { isMarkdown, pathMatcher, plainPath } from './config/admits.ts';
import { CONFIG_FILE } from './config/config.ts';
import type { Parse } from '../markdown/types.ts';
import type { Advise, GuideFile } from '../style/guides/types.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { type Site, sitePath, isOutside, readFile } from './site.ts';
import { walk } from './post-files.ts';
import { about } from './text-file.ts';

function filesOf(site: Site, entry: string): string[] {
  const matches = pathMatcher([entry]);
  const isMatch = (file: string): boolean => matches(sitePath(site, file));
  const path = join(site.root, plainPath(entry));
  const staged = (site.index?.entries ?? [])
    .map(({ file }) => file)
    .filter(
      (file) => file === path || (isMarkdown(file) && !isOutside(sitePath(site, file)) && isMatch(file)),
    );
  if (staged.length > 0) return staged;
  const named = [path, path.normalize('NFD')].find((candidate) => existsSync(candidate));
  if (named !== undefined) return statSync(named).isDirectory() ? walk(named) : [named];
  return walk(site.root).filter(isMatch);
}

/** A guide's text can be sent to a server, so a cloned config must not be able to name a file outside the site. */
export function readGuides(site: Site): GuideFile[] {
  const guides = new Map<string, GuideFile>();
  for (const entry of site.config.guides) {
    const files = filesOf(site, entry).sort();
    if (files.length === 0) {
      throw new GateError(
        at(CONFIG_FILE, { en: `the guide ${entry} does not exist`, ko: `가이드 파일이 없습니다: ${entry}` }),
      );
    }
    for (const file of files) {
      const real =
        site.index?.entryAt(file) && !existsSync(file) ? file : about(entry, () => realpathSync.native(file));
      const path = sitePath(site, real);
      if (isOutside(path) || /(?:^|\/)\.git\//i.test(path)) {
        const name = sitePath(site, file);
        throw new GateError(
          at(CONFIG_FILE, {
            en: `the guide ${name} lies outside the site`,
            ko: `가이드가 사이트 밖에 있습니다: ${name}`,
          }),
        );
      }
      guides.set(path, { path, source: about(path, () => readFile(site, real)).source });
    }
  }
  return [...guides.values()];
}

export async function loadAdvice(
  site: Site,
  reader: { readonly parse: Parse; readonly lexicon: Lexicon },
  notify: (notice: Message) => void,
): Promise<Advise> {
  if (site.config.guides.length === 0) return () => [];
  const { adviserOf } = await import('../style/guides/adviser.ts');
  return adviserOf(readGuides(site), reader, notify);
}
