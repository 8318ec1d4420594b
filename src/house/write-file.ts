import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { GateError } from '../base/message.ts';
import { BOM, type FileText, readText } from './text-file.ts';

const ANY_WRITE_BIT = 0o222;

export function writeWhole(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, text);
}

/** Replaces a user's text, unless it is read-only or is no longer what we read. */
export function replaceText(file: string, read: FileText, source: string): void {
  // A rename would get past the file's own permissions.
  if ((statSync(file).mode & ANY_WRITE_BIT) === 0) {
    throw new GateError({ en: 'read-only, so it was not changed', ko: '읽기 전용이라 고치지 않았습니다' });
  }
  accessSync(file, constants.W_OK);
  if (readText(file).source !== read.source) {
    throw new GateError({
      en: 'saved by another program during the check, so it was not changed. Run the gate again',
      ko: '검사하는 동안 다른 프로그램이 저장해서 고치지 않았습니다. 다시 실행해 주세요',
    });
  }
  writeFileAtomic.sync(file, read.hasBom ? BOM + source : source);
}
