// Adds judges' labels to the datasets. Takes folders as `npm run sheets` or `npm run held-out` leaves them, where
// N.labels answers N.txt. Several judges of one proposal vote, and those on which they tie go to a folder `ties`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LABELS } from '../../src/decide/threshold/certify.ts';
import { idOf, type Judged, type Spot } from '../../src/evaluate/judged.ts';
import { type DraftLabel, placeId, readDraftLabels, writeDraftLabels } from './drafts.ts';
import { labelsIn, writeLabels } from './labels.ts';
import { type Item, readSheet, writeSheets } from './sheet.ts';

const folders = process.argv.slice(2);

/** Each sheet of a set that has been answered, by its path without an extension, with the words of each answer. */
function answered(set: string): { sheet: string; answers: string[][] }[] {
  return folders
    .map((folder) => join(folder, set))
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []))
    .filter((file) => file.endsWith('.labels'))
    .map((file) => ({
      sheet: file.slice(0, -'.labels'.length),
      answers: readFileSync(file, 'utf8')
        .trim()
        .split('\n')
        .map((line) => line.trim().split(/\s+/)),
    }));
}

function unreadable(sheet: string, answer: readonly string[]): Error {
  return new Error(`${sheet}.labels: cannot read "${answer.join(' ')}"`);
}

for (const set of ['published', 'alone', 'ruled'] as const) {
  const ballots = new Map<string, { item: Item; votes: Judged[] }>();
  for (const { sheet, answers } of answered(set)) {
    const items = readSheet(sheet);
    for (const answer of answers) {
      const [number, letter = '?', why = '-'] = answer;
      const [item, label] = [items[Number(number) - 1], LABELS.find((each) => each.startsWith(letter))];
      if (!item || !label) throw unreadable(sheet, answer);
      const ballot = ballots.get(idOf(item.spot)) ?? { item, votes: [] };
      ballot.votes.push({ ...item.spot, label, why });
      ballots.set(idOf(item.spot), ballot);
    }
  }
  const ties: Item[] = [];
  for (const [id, { item, votes }] of ballots) {
    // The labels are ordered, so the middle vote is the majority's. Until a tie is broken, the harsher one stands.
    const sorted = votes.toSorted((a, b) => LABELS.indexOf(a.label) - LABELS.indexOf(b.label));
    const middle = sorted[sorted.length >> 1] as Judged;
    if (sorted[(sorted.length - 1) >> 1]?.label !== middle.label) ties.push(item);
    labelsIn(set).set(id, middle);
  }
  if (ballots.size > 0) writeLabels(set);
  console.log(`${set}: ${labelsIn(set).size} judged proposals`);
  if (ties.length > 0) writeSheets(join(dirname(folders[0] ?? '.'), 'ties', set), ties);
}

function draftLabelsIn(
  sheet: string,
  answer: readonly string[],
  site: string,
  items: readonly Spot[][],
): DraftLabel[] {
  if (answer[0] === '+') {
    // A place that the sheet did not list has no column.
    const [, path = '', line, ...words] = answer;
    const [text, replacement] = words.join(' ').split(' → ');
    if (!text || !replacement) throw unreadable(sheet, answer);
    return [
      { site, path, line: Number(line), column: 0, text, replacement, habit: 'y', general: '-', fault: '-' },
    ];
  }
  const [number, habit, general, ...rest] = answer;
  const isAnswer = (word?: string): word is DraftLabel['habit'] =>
    word === 'y' || word === 'n' || word === '-';
  const places = items[Number(number) - 1];
  if (!places || !isAnswer(habit) || !isAnswer(general)) throw unreadable(sheet, answer);
  const faults = new Map(rest.map((each) => each.split(':') as [string, string]));
  return places.map((spot, index) => ({
    ...spot,
    habit,
    general,
    fault: faults.get(`${index + 1}`) ?? faults.get('*') ?? '-',
  }));
}

const drafts = new Map(readDraftLabels().map((each) => [placeId(each), each]));
for (const { sheet, answers } of answered('drafts')) {
  const { site, items } = JSON.parse(readFileSync(`${sheet}.json`, 'utf8')) as {
    site: string;
    items: Spot[][];
  };
  for (const label of answers.flatMap((answer) => draftLabelsIn(sheet, answer, site, items)))
    drafts.set(placeId(label), label);
}
writeDraftLabels([...drafts.values()]);
console.log(`drafts: ${drafts.size} judged places`);
