// The entry point of a thread that reads posts for the command.
import { parseFast } from '../markdown/parse-fast.ts';
import { type Order, readerWith, type Reading, readOrder } from './reading.ts';

const reader = readerWith(parseFast);

export function read(orders: readonly Order[]): Reading[] {
  return orders.map((order) => readOrder(reader, order));
}
