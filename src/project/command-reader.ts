// The command's reader, and the entry point of its threads. The remark plugin loads satteri only when it needs it.
import { once } from '../base/memo.ts';
import { parseFast } from '../markdown/parse-fast.ts';
import type { SiteReader } from './read-site.ts';
import { type Order, readerWith, type Reading, readOrder } from './reading.ts';

export const commandReader = once((): SiteReader => ({ ...readerWith(parseFast), usesThreads: true }));

export function read(orders: readonly Order[]): Reading[] {
  return orders.map((order) => readOrder(commandReader(), order));
}
