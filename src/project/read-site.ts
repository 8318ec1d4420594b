// Reads many posts, in order. On a large site the command's other cores read ahead.
import { pathToFileURL } from 'node:url';
import type { Tinypool } from 'tinypool';
import { GateError } from '../base/message.ts';
import { assetPath, loadModule } from '../host.ts';
import { type Habit, habitOf } from '../style/habit/habit.ts';
import type { Post, Reader } from '../terms/post.ts';
import type { Usage } from '../terms/usage.ts';
import type { PostFile } from './post-files.ts';
import { type LoadedPost, type OnFailure, type Order, type Reading, readOrder } from './reading.ts';
import { failureAt, type FileText } from './text-file.ts';

export interface SiteReader extends Reader {
  /** A build or an editor runs the gate inside a process of its own, and gets no threads. */
  readonly usesThreads?: boolean;
  /** Posts that were read to be counted and are still to be checked, by path. */
  readonly held?: Map<string, Post>;
}

interface Entry {
  readonly file: PostFile;
  readonly text?: FileText;
  /** Left out for a file that cannot be read. */
  readonly order?: Order;
  readonly failure?: GateError;
  reading?: Reading | undefined;
}

interface Chunk {
  readonly entries: Entry[];
  readonly size: number;
  /** Settles when it has been read. Undefined until a thread takes it on. */
  taken?: Promise<void>;
  isRead?: boolean;
}

// In characters of source.
const CHUNK = 50_000;
const AHEAD = 1_500_000;
/** A thread takes about as long to start as this takes to read. */
const WORTH_A_THREAD = 700_000;
/** Of posts held between counting and checking. Beyond it, parsing twice is cheaper than the memory. */
const MOST_HELD = 4_000_000;
const CHUNKS_IN_A_THREAD = 4;

function* chunksOf(
  files: Iterable<PostFile>,
  entryOf: (file: PostFile, text: FileText) => Entry,
): Generator<Chunk> {
  let [entries, size] = [[] as Entry[], 0];
  for (const file of files) {
    try {
      entries.push(entryOf(file, file.read()));
    } catch (error) {
      entries.push({ file, failure: failureAt(file.shown, error) });
    }
    size += entries.at(-1)?.order?.source.length ?? 0;
    if (size < CHUNK && entries.length < CHUNK / 500) continue;
    yield { entries, size };
    [entries, size] = [[], 0];
  }
  if (entries.length > 0) yield { entries, size };
}

const ordersOf = ({ entries }: Chunk): Order[] => entries.flatMap(({ order }) => order ?? []);

function settle(chunk: Chunk, readings: readonly Reading[]): void {
  chunk.entries.filter(({ order }) => order).forEach((entry, index) => (entry.reading = readings[index]));
  chunk.isRead = true;
}

async function poolFor(size: number): Promise<Tinypool | undefined> {
  if (size < WORTH_A_THREAD) return undefined;
  const threads = (loadModule('node:os') as typeof import('node:os')).availableParallelism() - 1;
  if (threads < 1) return undefined;
  const { Tinypool: Pool } = await import('tinypool');
  const filename = pathToFileURL(assetPath('dist/read-thread.cjs')).href;
  return new Pool({
    filename,
    name: 'read',
    minThreads: 1,
    // A thread keeps nothing of a post. V8's default would add 20 MiB to the peak.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
    maxThreads: Math.min(threads, Math.floor(size / WORTH_A_THREAD) ** 3),
    concurrentTasksPerWorker: CHUNKS_IN_A_THREAD,
  });
}

async function* readAll(reader: SiteReader, chunks: Generator<Chunk>): AsyncGenerator<Entry> {
  const queue: Chunk[] = [];
  // The first chunk is this thread's, however long it is.
  const queued = (): number => queue.slice(1).reduce((sum, { size }) => sum + Math.max(size, CHUNK / 10), 0);
  const fill = (): void => {
    for (
      let next;
      (queue.length === 0 || (reader.usesThreads && queued() < AHEAD)) && !(next = chunks.next()).done;
    )
      queue.push(next.value);
  };
  fill();
  const pool = reader.usesThreads ? await poolFor(queued()) : undefined;
  let running = 0;
  try {
    for (let head; (head = queue[0]); fill()) {
      if (pool) await new Promise(setImmediate);
      // This thread takes the first chunk, while the others start, and later whatever they have no room for.
      const [own, ...open] = queue.filter(({ taken }) => !taken);
      const isNeeded = own !== undefined && !head.isRead;
      for (const chunk of pool ? [...(own && !isNeeded ? [own] : []), ...open] : []) {
        if (running >= CHUNKS_IN_A_THREAD * (pool?.options.maxThreads ?? 0)) break;
        running++;
        chunk.taken = pool
          ?.run(ordersOf(chunk))
          .then((readings: Reading[]) => (running--, settle(chunk, readings)));
        // Its failure is met when its turn comes.
        chunk.taken?.catch(() => {});
      }
      if (isNeeded) {
        own.taken = Promise.resolve();
        settle(
          own,
          ordersOf(own).map((order) => readOrder(reader, order)),
        );
        continue;
      }
      await head.taken;
      queue.shift();
      yield* head.entries;
    }
  } finally {
    void pool?.destroy();
  }
}

function orderFor({ path, renderersOf }: PostFile, { source }: FileText, isForHabit: boolean): Order {
  // Only an explicit id in a heading makes the renderer matter.
  const renderers = !isForHabit && /\{|\[\[/.test(source) ? renderersOf?.() : undefined;
  return { path, source, renderers, isForHabit };
}

function failureOf({ file, failure, reading }: Entry): GateError | undefined {
  return failure ?? (reading?.refusal && failureAt(file.shown, new GateError(reading.refusal)));
}

/** As `loadPosts`, for so many files that other cores are worth their memory. */
export async function* loadAhead(
  reader: SiteReader,
  files: Iterable<PostFile>,
  onFailure: OnFailure,
): AsyncGenerator<LoadedPost> {
  const chunks = chunksOf(files, (file, text) => ({ file, text, order: orderFor(file, text, false) }));
  for await (const entry of readAll(reader, chunks)) {
    const { file, text, reading: { post } = {} } = entry;
    const failure = failureOf(entry);
    if (failure) onFailure(failure, file);
    if (post && text) yield { file, text, post: { ...post, path: file.path, source: text.source } };
  }
}

/** Counts these files. Those that are `toBeChecked` are left in the reader's `held`, so that they are parsed once. */
export async function countSite(
  reader: SiteReader,
  files: Iterable<PostFile>,
  onFailure: OnFailure,
  toBeChecked: readonly PostFile[] = [],
): Promise<Habit> {
  const awaited = new Set(toBeChecked.map(({ path }) => path));
  let room = MOST_HELD;
  const chunks = chunksOf(files, (file, text) => {
    const isHeld = awaited.has(file.path) && (room -= text.source.length) >= 0;
    return { file, text, order: orderFor(file, text, !isHeld) };
  });
  const counted: { path: string; usage: Usage }[] = [];
  for await (const entry of readAll(reader, chunks)) {
    const { file, text, reading: { usage, post } = {} } = entry;
    const failure = failureOf(entry);
    if (failure) onFailure(failure, file);
    if (usage) counted.push({ path: file.path, usage });
    if (post && text) reader.held?.set(file.path, { ...post, path: file.path, source: text.source });
  }
  return habitOf(counted);
}
