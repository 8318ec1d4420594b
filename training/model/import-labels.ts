// Adds judges' labels to the dataset. Takes folders of sheets, where N.labels has a line `NUMBER LABEL WHY` for each
// item of N.txt. Several judges of one item vote, and the items on which they tie go to a folder `ties` beside the first.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { idOf, type Judged, LABELS, readJudged, writeJudged } from './places.ts';
import { type Item, readSheet, writeSheets } from './sheet.ts';

const folders = process.argv.slice(2);
const ballots = new Map<string, { item: Item; votes: Judged[] }>();
for (const folder of folders) {
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.labels'))) {
    const items = readSheet(join(folder, name.replace('.labels', '')));
    for (const line of readFileSync(join(folder, name), 'utf8').trim().split('\n')) {
      const [number, answer = '?', why = '-'] = line.trim().split(/\s+/);
      const [item, label] = [items[Number(number) - 1], LABELS.find((each) => each.startsWith(answer))];
      if (!item || !label) throw new Error(`${join(folder, name)}: cannot read "${line}"`);
      const ballot = ballots.get(idOf(item.spot)) ?? { item, votes: [] };
      ballot.votes.push({ ...item.spot, label, why });
      ballots.set(idOf(item.spot), ballot);
    }
  }
}

const judged = readJudged();
const ties: Item[] = [];
for (const [id, { item, votes }] of ballots) {
  // The labels are ordered, so the middle vote is the majority's. Until a tie is broken, the harsher one stands.
  const sorted = votes.toSorted((a, b) => LABELS.indexOf(a.label) - LABELS.indexOf(b.label));
  const middle = sorted[sorted.length >> 1] as Judged;
  if (sorted[(sorted.length - 1) >> 1]?.label !== middle.label) ties.push(item);
  judged.set(id, middle);
}
writeJudged(judged.values());
console.log(`${judged.size} judged proposals`);
if (ties.length > 0) writeSheets(join(dirname(folders[0] ?? '.'), 'ties'), ties);
