import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { memoize, once } from '../base/memo.ts';
import { GateError } from '../base/message.ts';
import { type FileText, savedText } from './text-file.ts';

const ANY_WRITE_BIT = 0o222;
const PERMISSION_BITS = 0o7777;
const OWNER_ONLY = 0o600;
const SCRATCH_FILE = /^\.gate-(\d+)\.tmp$/;

/** A signal that has a listener waits for synchronous work, so it cannot strand a scratch file. */
const deferSignals = once(() => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
    });
  }
});

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes what a run that was killed outright has left in a folder. */
const sweep = memoize((folder: string): void => {
  for (const name of fs.readdirSync(folder)) {
    const pid = SCRATCH_FILE.exec(name)?.[1];
    if (pid !== undefined && !isRunning(Number(pid))) fs.rmSync(join(folder, name), { force: true });
  }
});

function fill(descriptor: number, text: string, former: fs.Stats | undefined): void {
  try {
    fs.writeFileSync(descriptor, text);
    if (former !== undefined) {
      // Only what differs is set: some mounts refuse either call outright.
      const { uid, gid, mode } = fs.fstatSync(descriptor);
      if (uid !== former.uid || gid !== former.gid) fs.fchownSync(descriptor, former.uid, former.gid);
      if (mode !== former.mode) fs.fchmodSync(descriptor, former.mode & PERMISSION_BITS);
    }
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Writes beside the file, then renames over it. `lastCheck` may throw to call that off. */
function swapIn(file: string, text: string, newMode: number, lastCheck?: () => void): void {
  deferSignals();
  sweep(dirname(file));
  const former = fs.statSync(file, { throwIfNoEntry: false });
  const scratch = join(dirname(file), `.gate-${process.pid}.tmp`);
  const descriptor = fs.openSync(scratch, 'wx', former ? OWNER_ONLY : newMode);
  try {
    fill(descriptor, text, former);
    lastCheck?.();
    fs.renameSync(scratch, file);
  } catch (error) {
    fs.rmSync(scratch, { force: true });
    throw error;
  }
}

/** A private file, and any folder made for it, is closed to other users. */
export function writeWhole(file: string, text: string, { isPrivate = false } = {}): void {
  fs.mkdirSync(dirname(file), { recursive: true, mode: isPrivate ? 0o700 : 0o777 });
  swapIn(fs.existsSync(file) ? fs.realpathSync.native(file) : file, text, isPrivate ? OWNER_ONLY : 0o666);
}

/** Replaces a user's text, unless it is read-only, has a second name, or is no longer what we read. */
export function replaceText(name: string, read: FileText, source: string): void {
  const file = fs.realpathSync.native(name);
  const { mode, nlink } = fs.statSync(file);
  // A rename would get past the file's own permissions.
  if ((mode & ANY_WRITE_BIT) === 0) {
    throw new GateError({ en: 'read-only, so it was not changed', ko: '읽기 전용이라 고치지 않았습니다' });
  }
  fs.accessSync(file, fs.constants.W_OK);
  if (nlink > 1) {
    throw new GateError({
      en: 'has hard links, which saving would split, so it was not changed',
      ko: '저장하면 하드 링크가 끊어지는 파일이라 고치지 않았습니다',
    });
  }
  const expected = Buffer.from(savedText(read));
  swapIn(file, savedText({ ...read, source }), mode, () => {
    if (fs.readFileSync(file).equals(expected)) return;
    throw new GateError({
      en: 'saved by another program during the check, so it was not changed. Run the gate again',
      ko: '검사하는 동안 다른 프로그램이 파일을 저장해서 고치지 않았습니다. 다시 실행하세요',
    });
  });
}
