import { englishKey } from '../base/english-key.ts';
import { at, GateError } from '../base/message.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';

/** By the English's key: whether the site wants that English (`revert`) or this Hangul (`keep`). */
export type OwnLabels = ReadonlyMap<string, { readonly label: 'revert' | 'keep'; readonly hangul: string }>;

const ROW = /^"?(.+?)"?[\s,;]+"?(revert|keep)"?[\s,;]*$/i;
const HEADER = /^"?word"?[\s,;]+"?label/i;

/** One word a line, in Hangul or in English, then `revert` or `keep`. `#` starts a comment line. */
export function parseOwnLabels(text: string, name: string, lexicon: Lexicon): OwnLabels {
  const labels = new Map<string, { label: 'revert' | 'keep'; hangul: string }>();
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
        throw fail('expected a word, then revert or keep', '단어 뒤에 revert 또는 keep을 적으세요');
      const inHangul = lexicon.lookup(word);
      const key = englishKey(inHangul?.english[0] ?? word);
      const { hangul } = inHangul ?? lexicon.spellingsOf(key)[0] ?? {};
      if (hangul === undefined)
        throw fail(`the lexicon lacks "${word}"`, `사전에 없는 단어입니다: "${word}"`);
      const label = answer?.toLowerCase() as 'revert' | 'keep';
      if ((labels.get(key)?.label ?? label) !== label)
        throw fail(`"${word}" has both labels`, `"${word}"에 revert와 keep이 모두 지정되어 있습니다`);
      labels.set(key, { label, hangul });
    });
  return labels;
}
