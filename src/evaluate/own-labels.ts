import { englishKey } from '../base/english-key.ts';
import { at, GateError } from '../base/message.ts';
import type { Vocabulary } from '../style/habit/lean.ts';
import type { Label } from './types.ts';

const ROW = /^"?(.+?)"?[\s,;]+"?(revert|keep)"?[\s,;]*$/i;
const HEADER = /^"?word"?[\s,;]+"?label/i;

/** One word a line, in Hangul or in English, then `revert` or `keep`. `#` starts a comment line. */
export function parseOwnLabels(text: string, name: string, vocabulary: Vocabulary): Map<string, Label> {
  const labels = new Map<string, Label>();
  text
    .normalize('NFC')
    .split(/\r\n?|\n/)
    .forEach((raw, index) => {
      const line = raw.trim();
      if (/^[\s,;]*$/.test(line) || line.startsWith('#') || HEADER.test(line)) return;
      const fail = (en: string, ko: string): GateError =>
        new GateError(at(`${name}:${index + 1}`, { en, ko }));
      const [, word, answer] = ROW.exec(line.replace(/\s+/g, ' ')) ?? [];
      if (word === undefined)
        throw fail('expected a word, then revert or keep', '낱말 뒤에 revert 또는 keep이 와야 합니다');
      const key = vocabulary.keyOf(word) ?? englishKey(word);
      if (vocabulary.spellings(key).length === 0)
        throw fail(`the lexicon lacks "${word}"`, `사전에 없는 낱말입니다: "${word}"`);
      const label = answer?.toLowerCase() as Label;
      if ((labels.get(key) ?? label) !== label)
        throw fail(`"${word}" has both labels`, `"${word}"에 두 레이블이 모두 붙어 있습니다`);
      labels.set(key, label);
    });
  return labels;
}
