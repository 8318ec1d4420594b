export interface Sentence {
  readonly text: string;
  readonly line: number;
}

/** A sentence ends at a stop. A line break ends one too, unless the line was wrapped in mid-sentence. */
const BOUNDARY =
  /(?<=[.!?。][*"”)]?)(?![^\n]{0,200}\|)(?<!\b(?:e\.g|i\.e|etc|vs|ex|[QA\d])\.) +(?!\(|[(（]?[OX✅❌⭕][)）]?(?:$|[\n ]*[/,]|[)）]))|(?<=[.!?。:다요)][*"”]?)\n|\n(?=[^\p{L}`"'(:]|[^\n]{1,40}(?:[:→]|->)|[QA]\.)|(?<=(?:^|\n)[^\n]{0,14}[^\n은는을를이가의와과로고,])\n(?!:)|(?<=(?:^|\n)\*[^\n]{1,40}\*)\n/gu;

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

/** The text of an HTML block, with each table row as one line. */
export function sentencesOfHtml(html: string, firstLine: number): Sentence[] {
  if (/^\s*<(?:!--|script|style|pre)/i.test(html)) return [];
  let line = firstLine;
  return html.split(/<\/(?:tr|li|p|dd|summary|h\d)>/i).flatMap((part) => {
    const cells = part.replace(/<\/t[dh]>/gi, ' | ');
    const text = cells.replace(/<[^<>]*>/g, '');
    const found = sentencesOf(
      cells === part ? text : `| ${text.replace(/\s+/g, ' ')}`,
      line + Number(cells !== part && part.startsWith('\n')),
    );
    line += part.split('\n').length - 1;
    return found;
  });
}
