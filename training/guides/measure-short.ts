// What a short guide comes to on a site with no other post: each word that it mentions, in one technical sentence.
import { englishKey } from '../../src/base/english-key.ts';
import { isFix, judge } from '../../src/check.ts';
import { readAsset } from '../../src/host.ts';
import { guidesOf } from '../../src/style/guides/adviser.ts';
import { hasHangul } from '../../src/style/guides/glossary/cells.ts';
import type { Reader } from '../../src/terms/post.ts';
import { gateWith } from './measure-real.ts';

interface ShortGuide {
  readonly guide: string;
  readonly change: readonly (readonly [written: string, wanted: string])[];
  readonly keep: readonly string[];
}

export interface WordResult {
  readonly group: 'into English' | 'into Korean' | 'to be left';
  /** `misfixed` is an edit that the guide leads to and does not ask for. A plain error is mended with any guide. */
  readonly outcome: 'fixed' | 'reported' | 'silent' | 'misfixed';
  readonly detail: string;
}

const sentenceWith = (word: string): string => `공식 문서를 보고 ${word}의 동작을 코드로 확인했다.\n`;

export async function readShortGuides(split: 'development' | 'test', reader: Reader): Promise<WordResult[]> {
  const results: WordResult[] = [];
  const lines = readAsset(`datasets/short-guides/${split}.jsonl`).trimEnd().split('\n');
  for (const [index, line] of lines.entries()) {
    const { guide, change, keep } = JSON.parse(line) as ShortGuide;
    const guides = guidesOf([{ path: 'guide.md', source: guide }], reader);
    const words = [...change, ...keep.map((word) => [word, undefined] as const)];
    const posts = words.map(([word]) => reader.readPost({ path: 'post.md', source: sentenceWith(word) }));
    const judgements = await judge(gateWith(reader, guides, [guides.unscanned]), posts);
    words.forEach(([word, wanted], at) => {
      const finding = judgements[at]?.findings.find(({ text }) => word.includes(text));
      const result = finding && word.replace(finding.text, finding.replacement);
      const isRight =
        result !== undefined && wanted !== undefined && englishKey(result) === englishKey(wanted);
      const isGuides =
        isRight || (!!finding && (isFix(finding) ? finding.source === 'model' : wanted === undefined));
      const edited = isRight ? 'fixed' : 'misfixed';
      results.push({
        group: wanted === undefined ? 'to be left' : hasHangul(wanted) ? 'into Korean' : 'into English',
        outcome: !finding || !isGuides ? 'silent' : isFix(finding) ? edited : 'reported',
        detail: `${split}.jsonl:${index + 1} ${word} → ${result ?? word}`,
      });
    });
  }
  return results;
}
