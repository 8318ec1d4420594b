export interface Sentence {
  readonly text: string;
  readonly line: number;
}

/** A sentence ends at a stop. A line break ends one too, unless the line was wrapped in mid-sentence. */
const BOUNDARY =
  /(?<=[.!?。][*"”)]?)(?<!\b(?:e\.g|i\.e|etc|vs|ex|[QA\d])\.) +(?![(（]?[OX✅❌⭕][)）]?(?:$|[\n ]*[/,]|[)）]))|(?<=[.!?。:다요)][*"”]?)\n|\n(?=[^\p{L}`"'(]|[^\n]{0,40}(?:[:→]|->)|[QA]\.)|(?<=(?:^|\n)[^\n]{0,14})\n/gu;

export function sentencesOf(paragraph: string, firstLine: number): Sentence[] {
  const sentences: Sentence[] = [];
  let [start, line] = [0, firstLine];
  const cut = (end: number, next: number): void => {
    const text = paragraph.slice(start, end).replace(/\s+/g, ' ').trim();
    if (text) sentences.push({ text, line });
    line += paragraph.slice(start, next).split('\n').length - 1;
    start = next;
  };
  for (const match of paragraph.matchAll(BOUNDARY)) cut(match.index, match.index + match[0].length);
  cut(paragraph.length, paragraph.length);
  return sentences;
}
