import { at, GateError } from '../base/message.ts';
import { type Checked, type CheckOptions, checkPosts, type Gate, type Given } from '../check.ts';
import type { ReadPost } from '../terms/post.ts';
import type { PostFile } from './post-files.ts';
import { loadAhead, type SiteReader } from './read-site.ts';
import { loadPosts } from './reading.ts';
import type { FileText } from './text-file.ts';

export interface CheckedFile extends Checked {
  readonly file: PostFile;
  readonly original: FileText;
}

export interface FileCheckOptions extends CheckOptions {
  readonly onFailure: (failure: GateError) => void;
  readonly readsAhead?: boolean;
}

const PAUSE_EVERY_MS = 50;

/** Lets in a signal now and then, and at once whatever was started in the background. */
function pauser(): () => Promise<void> | undefined {
  let due = 0;
  return () => {
    if (Date.now() < due) return undefined;
    due = Date.now() + PAUSE_EVERY_MS;
    return new Promise(setImmediate);
  };
}

/** Reads files and checks them. It writes none. */
export async function checkFiles(
  gate: Gate & SiteReader,
  files: Iterable<PostFile>,
  options: FileCheckOptions,
): Promise<CheckedFile[]> {
  const read: { file: PostFile; hasBom: boolean }[] = [];
  const readPost: ReadPost = (draft) => {
    const post = gate.held?.get(draft.path);
    gate.held?.delete(draft.path);
    return post?.source === draft.source ? post : gate.readPost(draft);
  };
  // Another thread would parse again what counting has left here.
  const load = options.readsAhead && !gate.held?.size ? loadAhead : loadPosts;
  async function* given(): AsyncGenerator<Given> {
    for await (const { file, text, post } of load({ ...gate, readPost }, files, options.onFailure)) {
      read.push({ file, hasBom: text.hasBom });
      yield { post, renderersOf: file.renderersOf };
    }
  }
  return (await checkPosts(gate, given(), options, pauser())).map((checked, index) => {
    const { file, hasBom } = read[index] as (typeof read)[number];
    if (checked.failure) options.onFailure(new GateError(at(file.shown, checked.failure)));
    return { ...checked, file, original: { source: (checked.fixes[0] ?? checked).source, hasBom } };
  });
}

/** What a check reports on one post, with any fixes made in memory. Throws a `GateError` if that fails. */
export async function checkOne(gate: Gate, file: PostFile, fix: boolean = false): Promise<CheckedFile> {
  const [checked] = await checkFiles(gate, [file], {
    all: false,
    fix,
    review: (_, findings) => findings,
    onFailure(failure) {
      throw failure;
    },
  });
  return checked as CheckedFile;
}
