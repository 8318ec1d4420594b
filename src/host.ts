// What the shells take from Node and from the installed package.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { GateError, type Language, type Message } from './base/message.ts';

/** For a module that is slow to load and that many runs do without. */
export const loadModule = createRequire(import.meta.url);

/** A file that ships in the package. This module sits one folder below the root, in `src` and in `dist`. */
export function assetPath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

export function readAsset(path: string): string {
  return readFileSync(assetPath(path), 'utf8');
}

export function readAssetBytes(path: string): ArrayBuffer {
  const bytes = readFileSync(assetPath(path));
  // A small file's bytes share a pooled buffer with others.
  return bytes.length === bytes.buffer.byteLength ? bytes.buffer : new Uint8Array(bytes).buffer;
}

export function packageVersion(): string {
  return (JSON.parse(readAsset('package.json')) as { version: string }).version;
}

/** SHA-256 in hexadecimal, for where a collision would give a wrong answer. */
export function sha256(...parts: readonly (string | Uint8Array)[]): string {
  const hash = (loadModule('node:crypto') as typeof import('node:crypto')).createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex');
}

/** By the POSIX variables in their order. Windows sets none of them, and answers through Intl. */
export function languageOf({
  LC_ALL,
  LC_MESSAGES,
  LANG,
}: Readonly<Record<string, string | undefined>>): Language {
  const locale =
    LC_ALL ||
    LC_MESSAGES ||
    LANG ||
    (process.platform === 'win32' ? new Intl.Collator().resolvedOptions().locale : '');
  return /^ko(?![a-z])/i.test(locale) ? 'ko' : 'en';
}

const PLATFORM = `${process.platform}-${process.arch}`;
const NO_PARSER = {
  en: `the Markdown parser, satteri, has no binary here that loads on ${PLATFORM}. Install again on this machine, with optional dependencies. It is built for Linux, macOS and Windows on x64 and arm64`,
  ko: `마크다운 파서 satteri의 ${PLATFORM}용 바이너리를 불러올 수 없습니다. 이 컴퓨터에서 선택적 의존성을 포함해 다시 설치하세요. Linux, macOS, Windows의 x64와 arm64용 바이너리가 있습니다`,
};

/** What to tell the user of an error that they can mend. Undefined for a bug. */
export function causeOf(error: unknown): Message | undefined {
  if (error instanceof GateError) return error.text;
  // satteri throws as it is imported, and gives its error no code.
  const lacksParser =
    error instanceof Error && /^(?:Cannot find|Failed to load) native binding/.test(error.message);
  return lacksParser ? NO_PARSER : undefined;
}
