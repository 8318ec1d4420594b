import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { at, GateError } from '../base/message.ts';
import { isOutside } from './paths.ts';
import { hasFile, type Site, sitePath, readFile } from './site.ts';
import { about } from './text-file.ts';

/** A JSON file under `.gate/`. */
export interface StoredFormat<Value> {
  readonly path: string;
  readonly version: number;
  /** The command that writes it anew. */
  readonly command: string;
  /** Stands in for `parseJson`, to bring an earlier version up to this one. */
  readonly parse?: (source: string) => unknown;
  readonly isValid: (data: Record<string, unknown>) => data is Record<string, unknown> & Value;
  /** Opens what an earlier release stored. */
  readonly migrate?: (data: Record<string, unknown>) => Value | undefined;
}

const MAX_STORED_BYTES = 256 * 1024 * 1024;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined for what is not JSON. */
export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

function refuseNewer({ path, version }: StoredFormat<unknown>, data: unknown): void {
  if (!isRecord(data) || typeof data['version'] !== 'number' || data['version'] <= version) return;
  throw new GateError(
    at(path, {
      en: `written by a newer loanword-gate (format ${data['version']}; this one reads ${version}). Upgrade loanword-gate`,
      ko: `상위 버전의 loanword-gate로 만든 파일입니다(형식 ${data['version']}, 읽을 수 있는 형식 ${version}). loanword-gate를 업데이트하세요`,
    }),
  );
}

function contentOf(
  site: Site,
  { path, parse = parseJson }: StoredFormat<unknown>,
): { data: unknown } | undefined {
  const file = join(site.root, path);
  return hasFile(site, file)
    ? { data: parse(about(path, () => readFile(site, file, MAX_STORED_BYTES)).source) }
    : undefined;
}

export function readStored<Value>(site: Site, format: StoredFormat<Value>): Value | undefined {
  const content = contentOf(site, format);
  if (content === undefined) return undefined;
  const { data } = content;
  refuseNewer(format, data);
  if (isRecord(data) && data['version'] === format.version && format.isValid(data)) return data;
  const migrated = isRecord(data) ? format.migrate?.(data) : undefined;
  if (migrated !== undefined) return migrated;
  throw new GateError(
    at(format.path, {
      en: `damaged, perhaps by a merge. Restore it from git, or write it anew with ${format.command}`,
      ko: `파일이 손상되었습니다(병합 중에 깨졌을 수 있습니다). git에서 복원하거나 다음 명령으로 다시 만드세요: ${format.command}`,
    }),
  );
}

/** Replaces a damaged file, but never one in a newer format, nor one that a link puts outside the site. */
export async function writeStored<Value extends object>(
  site: Site,
  format: StoredFormat<Value>,
  value: Value,
): Promise<void> {
  const file = join(site.root, format.path);
  const existing = [file, dirname(file)].find((path) => existsSync(path));
  if (existing !== undefined && isOutside(sitePath(site, realpathSync.native(existing)))) {
    throw new GateError(
      at(format.path, { en: 'links to a place outside the site', ko: '사이트 밖을 가리키는 링크입니다' }),
    );
  }
  refuseNewer(format, contentOf(site, format)?.data);
  const { writeWhole } = await import('./write-file.ts');
  about(format.path, () =>
    writeWhole(file, `${JSON.stringify({ version: format.version, ...value }, undefined, 2)}\n`),
  );
}
