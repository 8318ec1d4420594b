import { GateError, type Message } from '../base/message.ts';
import { HANGUL } from '../markdown/page.ts';
import type { Parse, Renderer } from '../markdown/types.ts';
import { loadLexicon } from '../runtime/embedded.ts';
import { type Post, type Reader, readerOf } from '../terms/post.ts';
import type { Usage } from '../terms/usage.ts';
import type { PostFile } from './post-files.ts';
import { failureAt, type FileText } from './text-file.ts';

export interface LoadedPost {
  readonly file: PostFile;
  readonly text: FileText;
  readonly post: Post;
}

export type OnFailure = (failure: GateError, file: PostFile) => void;

export function readerWith(parse: Parse): Reader {
  return readerOf(parse, loadLexicon());
}

/** Reads a few files, one at a time. A bad one is handed to `onFailure`, and the rest go on. */
export function* loadPosts(
  reader: Pick<Reader, 'readPost'>,
  files: Iterable<PostFile>,
  onFailure: OnFailure,
): Generator<LoadedPost> {
  for (const file of files) {
    let loaded: LoadedPost;
    try {
      const text = file.read();
      loaded = {
        file,
        text,
        post: reader.readPost({ path: file.path, source: text.source, renderersOf: file.renderersOf }),
      };
    } catch (error) {
      onFailure(failureAt(file.shown, error), file);
      continue;
    }
    yield loaded;
  }
}

/** A post to read, as plain data that any thread can take. */
export interface Order {
  readonly path: string;
  readonly source: string;
  readonly renderers: readonly Renderer[] | undefined;
  /** Only its counts are wanted. */
  readonly isForHabit: boolean;
}

/** `usage` is left out for a page with no Korean prose, and `post` where only counts were wanted. */
export interface Reading {
  readonly usage?: Usage | undefined;
  readonly post?: Omit<Post, 'path' | 'source'> | undefined;
  readonly refusal?: Message;
}

const MAY_HOLD_HANGUL = new RegExp(`[${HANGUL}]|&#`);

export function readOrder(
  { readPost }: Pick<Reader, 'readPost'>,
  { path, source, renderers, isForHabit }: Order,
): Reading {
  if (isForHabit && !MAY_HOLD_HANGUL.test(source)) return {};
  try {
    const { prose, tokens, usage } = readPost({ path, source, renderersOf: renderers && (() => renderers) });
    return {
      usage: prose.blocks.length > 0 ? usage : undefined,
      post: isForHabit ? undefined : { prose, tokens, usage },
    };
  } catch (error) {
    if (error instanceof GateError) return { refusal: error.text };
    throw error;
  }
}
