import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { at, GateError, type Message } from '../base/message.ts';
import type { Guides, GuideFile, GuideReader, Notify } from '../style/guides/types.ts';
import type { RuleSet } from '../style/rules/types.ts';
import { isData, isMarkdown, pathMatcher, plainPath, WORKBOOK } from './config/admits.ts';
import { CONFIG_FILE, glossariesOf } from './config/config.ts';
import { isOutside } from './paths.ts';
import { walk } from './post-files.ts';
import { readFile, type Site, sitePath } from './site.ts';
import { about } from './text-file.ts';

const mayBeGuide = (path: string): boolean => isMarkdown(path) || isData(path) || WORKBOOK.test(path);
const refusal = (message: Message): GateError => new GateError(at(CONFIG_FILE, message));

function filesOf(site: Site, entry: string): string[] {
  const matches = pathMatcher([entry]);
  const isMatch = (file: string): boolean => matches(sitePath(site, file));
  const path = join(site.root, plainPath(entry));
  const staged = (site.index?.entries ?? [])
    .map(({ file }) => file)
    .filter(
      (file) => file === path || (mayBeGuide(file) && !isOutside(sitePath(site, file)) && isMatch(file)),
    );
  if (staged.length > 0) return staged;
  const named = [path, path.normalize('NFD')].find((candidate) => existsSync(candidate));
  if (named !== undefined) return statSync(named).isDirectory() ? walk(named, mayBeGuide) : [named];
  return walk(site.root, mayBeGuide).filter(isMatch);
}

/** A guide's text can be sent to a server, so a cloned config must not be able to name a file outside the site. */
function readGuide(site: Site, file: string, importers: readonly string[] = []): GuideFile {
  const name = sitePath(site, file);
  const real =
    site.index?.entryAt(file) && !existsSync(file) ? file : about(name, () => realpathSync.native(file));
  const path = sitePath(site, real);
  if (isOutside(path) || /(?:^|\/)\.git\//i.test(path))
    throw refusal({
      en: `the guide ${name} lies outside the site`,
      ko: `가이드가 사이트 밖에 있습니다: ${name}`,
    });
  if (WORKBOOK.test(path))
    throw refusal({
      en: `${name} is a workbook. Save it as "CSV UTF-8", and list that file`,
      ko: `${name}: 스프레드시트 파일은 읽을 수 없습니다. "CSV UTF-8" 형식으로 저장한 뒤 그 파일을 지정하세요`,
    });
  function imported(other: string): GuideFile | undefined {
    try {
      const guide = readGuide(site, join(dirname(file), other), [...importers, path]);
      return importers.includes(guide.path) ? undefined : guide;
    } catch (error) {
      if (error instanceof GateError) return undefined;
      throw error;
    }
  }
  return { path, source: about(path, () => readFile(site, real)).source, imported };
}

/** The files that some entries of the config name. Left out: all guides, and the glossaries under `extends`. */
export function readGuides(
  site: Site,
  entries: readonly string[] = [...site.config.guides, ...glossariesOf(site.config)],
): GuideFile[] {
  const guides = entries.flatMap((entry) => {
    const files = filesOf(site, entry).sort();
    if (files.length === 0)
      throw refusal({
        en: `the guide ${entry} does not exist`,
        ko: `가이드나 용어집 파일이 없습니다: ${entry}`,
      });
    const readable = files.filter((file) => !WORKBOOK.test(file));
    return (readable.length > 0 ? readable : files).map((file) => ({
      ...readGuide(site, file),
      ...(files.length > 1 && { foundUnder: entry }),
    }));
  });
  return [...new Map(guides.map((guide) => [guide.path, guide])).values()];
}

export async function loadGuides(
  site: Site,
  reader: GuideReader,
  notify: Notify,
): Promise<Guides | undefined> {
  if (site.config.guides.length === 0) return undefined;
  const { guidesOf } = await import('../style/guides/adviser.ts');
  return guidesOf(readGuides(site, site.config.guides), reader, notify);
}

/** The terms of one glossary under `extends`. */
export async function loadGlossary(
  site: Site,
  entry: string,
  reader: GuideReader,
  notify: Notify,
): Promise<RuleSet> {
  const { glossaryRules } = await import('../style/guides/glossary/rules.ts');
  return glossaryRules(entry, readGuides(site, [entry]), reader, notify);
}
