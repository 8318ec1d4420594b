// Adds judges' labels to the dataset. Takes folders of sheets, where N.labels has a line `NUMBER LABEL WHY` for each item of N.txt.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { idOf, LABELS, readJudged, type Spot, writeJudged } from './places.ts';

const judged = readJudged();
for (const folder of process.argv.slice(2)) {
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.labels'))) {
    const spots = JSON.parse(readFileSync(join(folder, name.replace('.labels', '.json')), 'utf8')) as Spot[];
    for (const line of readFileSync(join(folder, name), 'utf8').trim().split('\n')) {
      const [number, answer = '?', why = '-'] = line.trim().split(/\s+/);
      const [spot, label] = [spots[Number(number) - 1], LABELS.find((each) => each.startsWith(answer))];
      if (!spot || !label) throw new Error(`${join(folder, name)}: cannot read "${line}"`);
      judged.set(idOf(spot), { ...spot, label, why });
    }
  }
}
writeJudged(judged.values());
console.log(`${judged.size} judged proposals`);
