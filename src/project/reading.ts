import type { GateError } from '../base/message.ts';
import { HANGUL } from '../markdown/page.ts';
import type { Parse } from '../markdown/types.ts';
import { loadLexicon } from '../runtime/embedded.ts';
import { type Counted, type Habit, habitOf } from '../style/habit/habit.ts';
import { type Post, type Reader, readerOf, type ReadPost } from '../terms/post.ts';
import type { PostFile } from './post-files.ts';
import { failureAt, type FileText } from './text-file.ts';

export interface LoadedPost {
  readonly file: PostFile;
  readonly text: FileText;
  readonly post: Post;
}

export function readerWith(parse: Parse): Reader {
  return readerOf(parse, loadLexicon());
}

/** Reads files one at a time. A bad one is handed to `onFailure`, and the rest go on. */
export function* loadPosts(
  reader: Pick<Reader, 'readPost'>,
  files: Iterable<PostFile>,
  onFailure: (failure: GateError, file: PostFile) => void,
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

const MAY_HOLD_HANGUL = new RegExp(`[${HANGUL}]|&#`);

/** The same, but a page without Hangul adds nothing to the habit, and so is not parsed. */
export const loadForHabit: typeof loadPosts = (reader, files, onFailure) => {
  const readPost: ReadPost = (draft) =>
    reader.readPost(MAY_HOLD_HANGUL.test(draft.source) ? draft : { ...draft, source: '' });
  return loadPosts({ readPost }, files, onFailure);
};

export function countHabit(posts: Iterable<{ readonly post: Post }>): Habit {
  const counted: Counted[number][] = [];
  for (const { post } of posts)
    if (post.prose.blocks.length > 0) counted.push({ path: post.path, usage: post.usage });
  return habitOf(counted);
}

/** Characters of parsed posts held between counting and checking. Beyond it, parsing twice is cheaper than the memory. */
const POST_CACHE_SIZE = 4_000_000;

/** Without a frozen habit a post is read to be counted and again to be checked. This hands the first reading to the second. */
export function withPostCache(reader: Reader, toBeChecked: readonly PostFile[]): Reader {
  const awaited = new Set(toBeChecked.map((file) => file.path));
  const held = new Map<string, Post>();
  let room = POST_CACHE_SIZE;
  const readPost: ReadPost = (draft) => {
    const earlier = held.get(draft.path);
    held.delete(draft.path);
    if (earlier?.source === draft.source) return earlier;
    const post = reader.readPost(draft);
    if (awaited.delete(draft.path) && draft.source.length <= room) {
      room -= draft.source.length;
      held.set(draft.path, post);
    }
    return post;
  };
  return { ...reader, readPost };
}
