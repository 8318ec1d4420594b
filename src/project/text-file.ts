import { isUtf8, transcode } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { at, GateError, type Message } from '../base/message.ts';
import { isFullOfZeros, NOT_UTF8 } from '../base/utf8.ts';
import { MAX_POST_BYTES, tooLong } from '../markdown/limits.ts';

export interface FileText {
  /** Without the BOM, which shifts offsets in every parser. */
  readonly source: string;
  readonly hasBom: boolean;
}

export const BOM = '\uFEFF';
const MEBIBYTE = 1024 * 1024;

const CAUSES: Readonly<Record<string, Message>> = {
  ENOENT: { en: 'no such file or folder', ko: '파일이나 폴더가 없습니다' },
  ENOTDIR: { en: 'no such file or folder', ko: '파일이나 폴더가 없습니다' },
  EACCES: { en: 'permission denied', ko: '접근 권한이 없습니다' },
  EPERM: { en: 'permission denied', ko: '접근 권한이 없습니다' },
  EROFS: { en: 'the file system is read-only', ko: '읽기 전용 파일 시스템입니다' },
  ENOSPC: { en: 'the disk is full', ko: '디스크가 가득 찼습니다' },
  EDQUOT: { en: 'the disk quota is used up', ko: '디스크 할당량을 초과했습니다' },
  EFBIG: { en: 'the system allows no file this large', ko: '시스템이 허용하는 파일 크기를 넘습니다' },
  ELOOP: { en: 'symbolic links form a loop', ko: '심볼릭 링크가 순환합니다' },
};

/** Names the file in a failure of ours or of the file system. Anything else is a bug, and is thrown on. */
export function failureAt(name: string, error: unknown): GateError {
  if (error instanceof GateError) return new GateError(at(name, error.text), { cause: error });
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (code === undefined || syscall === undefined) throw error;
  return new GateError(at(name, CAUSES[code] ?? { en: message, ko: message }), { cause: error });
}

/** Runs file work whose failure should name the file. */
export function about<Value>(name: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw failureAt(name, error);
  }
}

export function refuseOversize(bytes: number, limit: number = MAX_POST_BYTES): void {
  if (bytes <= limit) return;
  if (limit === MAX_POST_BYTES) throw tooLong();
  const size = `${limit / MEBIBYTE} MiB`;
  throw new GateError({ en: `larger than the limit of ${size}`, ko: `크기 제한(${size})을 넘습니다` });
}

export function decodeText(bytes: Uint8Array): FileText {
  if (!isUtf8(bytes) || isFullOfZeros(bytes)) throw new GateError(NOT_UTF8);
  // Four times as fast on Hangul as V8's own decoder.
  const text = transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
  const hasBom = text.startsWith(BOM);
  return { source: hasBom ? text.slice(1) : text, hasBom };
}

export function savedText({ source, hasBom }: FileText): string {
  return hasBom ? BOM + source : source;
}

export function readText(file: string, limit: number = MAX_POST_BYTES): FileText {
  const stats = statSync(file);
  if (!stats.isFile()) throw new GateError({ en: 'not a regular file', ko: '일반 파일이 아닙니다' });
  refuseOversize(stats.size, limit);
  return decodeText(readFileSync(file));
}
