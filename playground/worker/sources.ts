// Reads each added file for its role. One that fails adds nothing, and the others go on.
import { fnv1a } from '../../src/base/hash.ts';
import { GateError, type Message } from '../../src/base/message.ts';
import { isFullOfZeros, NOT_UTF8 } from '../../src/base/utf8.ts';
import { checkSource, MAX_POST_BYTES, tooLong } from '../../src/markdown/limits.ts';
import { isMarkdown, WORKBOOK } from '../../src/project/config/admits.ts';
import type { Config } from '../../src/project/config/config.ts';
import { parseConfig } from '../../src/project/config/parse.ts';
import { guidesOf } from '../../src/style/guides/adviser.ts';
import { glossaryRules } from '../../src/style/guides/glossary/rules.ts';
import type { GuideFile } from '../../src/style/guides/types.ts';
import { compileRules } from '../../src/style/rules/compile.ts';
import type { RuleSet } from '../../src/style/rules/types.ts';
import type { Reader } from '../../src/terms/post.ts';
import type { Usage } from '../../src/terms/usage.ts';
import type { Role, Source, SourceReport } from '../protocol.ts';
import { isSettings, rolesFor } from '../roles.ts';
import { phrasesOf } from './copies.ts';
import { folderOf, guessedRole } from './guess-role.ts';
import { asMarkdown } from './pasted.ts';

/** What a file adds to the site. */
interface Share {
  readonly post?: { readonly usage: Usage; readonly phrases: Int32Array; readonly digest: string };
  readonly glossary?: RuleSet;
  readonly guide?: GuideFile;
  readonly config?: Config;
}

export interface ReadSource extends Share {
  readonly report: SourceReport;
}

const SAYS = {
  workbook: {
    en: 'a workbook cannot be read. Save it as "CSV UTF-8", and add that file',
    ko: '스프레드시트 파일은 읽을 수 없습니다. "CSV UTF-8" 형식으로 저장해서 넣으세요',
  },
  sheet: {
    en: 'not UTF-8 text. In Excel, save it as "CSV UTF-8"',
    ko: 'UTF-8 텍스트가 아닙니다. 엑셀에서 "CSV UTF-8" 형식으로 저장해서 넣으세요',
  },
  otherKind: {
    en: 'this kind of file is not read. Add Markdown, text, HTML, CSV, TSV, JSON or YAML',
    ko: '읽을 수 없는 형식입니다. 마크다운, 텍스트, HTML, CSV, TSV, JSON, YAML 파일을 넣으세요',
  },
  gone: {
    en: 'the file has changed or cannot be opened. Add it again',
    ko: '파일이 바뀌었거나 열 수 없습니다. 다시 넣으세요',
  },
  noKorean: { en: 'it has no Korean prose', ko: '한국어 문장이 없습니다' },
  server: {
    en: 'its model server is not asked: this page uses the embedded model',
    ko: '설정에 적힌 모델 서버는 쓰지 않고 내장 모델로 검사합니다',
  },
} as const satisfies Record<string, Message>;

const repeatOf = (path: string): Message => ({
  en: `the same post as ${path}, which is counted`,
  ko: `이미 넣은 글과 같습니다: ${path}`,
});

async function textOf({ path, file }: Source): Promise<string> {
  if (rolesFor(path).length === 0) throw new GateError(WORKBOOK.test(path) ? SAYS.workbook : SAYS.otherKind);
  if (file.size > MAX_POST_BYTES) throw tooLong();
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new GateError(SAYS.gone)));
  const notUtf8 = new GateError(/\.[ct]sv$/i.test(path) ? SAYS.sheet : NOT_UTF8);
  if (isFullOfZeros(new Uint8Array(buffer))) throw notUtf8;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(buffer);
  } catch {
    throw notUtf8;
  }
}

function shareOf(file: GuideFile, role: Role, reader: Reader, notes: Message[]): Share {
  const notify = (note: Message): void => void notes.push(note);
  switch (role) {
    case 'post': {
      const source = isMarkdown(file.path) ? file.source : asMarkdown(file.source);
      const { prose, usage } = reader.readPost({ ...file, source });
      if (prose.blocks.length === 0) throw new GateError(SAYS.noKorean);
      const text = source.normalize().replace(/\s+/g, ' ').trim();
      return { post: { usage, phrases: phrasesOf(prose), digest: `${text.length} ${fnv1a(text)}` } };
    }
    case 'glossary': {
      const glossary = glossaryRules(file.path, [file], reader, notify);
      // Rules that cannot be compiled are this file's fault, and must not stop the check.
      compileRules([glossary], reader.lexicon);
      return { glossary };
    }
    case 'guide':
      guidesOf([file], reader, notify);
      return { guide: file };
    case 'settings': {
      const config = parseConfig(file.source, file.path);
      compileRules([config], reader.lexicon);
      if (config.model) notify(SAYS.server);
      return { config };
    }
    case 'unused':
      return {};
  }
}

async function readSource(given: Source, config: Config | undefined, reader: Reader): Promise<ReadSource> {
  const { id, path } = given;
  const notes: Message[] = [];
  let report: SourceReport = { id, path, role: 'unused', roles: [], notes };
  try {
    const file = { path, source: await textOf(given) };
    checkSource(file.source);
    report = { ...report, roles: rolesFor(path), role: given.role ?? guessedRole(file, config, reader) };
    return { ...shareOf(file, report.role, reader, notes), report };
  } catch (error) {
    if (!(error instanceof GateError)) throw error;
    return { report: { ...report, failure: error.text } };
  }
}

/** A post that is added again under another name is still one post. */
function withoutRepeats(all: readonly ReadSource[]): ReadSource[] {
  const firsts = new Map<string, string>();
  return all.map((one) => {
    if (!one.post) return one;
    const first = firsts.get(one.post.digest);
    if (first === undefined) firsts.set(one.post.digest, one.report.path);
    return first === undefined ? one : { report: { ...one.report, failure: repeatOf(first) } };
  });
}

let known = new Map<string, ReadSource>();

/** Only what is new, or has another role now, is read. Settings come first, since they give their folder's files a role. */
export async function readSources(
  sources: readonly Source[],
  reader: Reader,
  onProgress: (share: number) => void,
): Promise<ReadSource[]> {
  const read = new Map<string, ReadSource>();
  const settings = new Map<string, ReadSource>();
  for (const source of sources.toSorted((a, b) => Number(isSettings(b.path)) - Number(isSettings(a.path)))) {
    const folder = folderOf(source.path);
    const own = folder ? settings.get(folder) : undefined;
    const key = `${source.id} ${source.role} ${own?.report.id}`;
    if (!known.has(key)) onProgress(read.size / sources.length);
    const one = known.get(key) ?? (await readSource(source, own?.config, reader));
    if (one.config) settings.set(folder, one);
    read.set(key, one);
  }
  known = read;
  return withoutRepeats([...read.values()]);
}
