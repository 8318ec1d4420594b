import { englishKey } from '../../src/base/english-key.ts';
import type { Loanword } from '../../src/terms/lexicon/types.ts';
import { readList } from './sources.ts';

export const USES_FILE = 'uses.tsv';
/** What the loanword orthography rules out: 푸쉬, 캡쳐, 버젼, 싸이트, 블럭, 맵핑, 트렌잭션. */
const IRREGULAR =
  /[져쳐젼쥬츄쉬쉐쉘쉽슁싸써쎄쎈쏘쓰씨씽]|블[럭락]|드랍|[맵랩]핑|트렌[스잭젝색지]|엑[세션티]|수퍼/g;

/** Orders the spellings of an English word so that the first is the one to show or write. */
export function preferredFirst(): (key: string, spellings: readonly Loanword[]) => Loanword[] {
  const counts = new Map(
    readList(USES_FILE).map((line) => {
      const [hangul, sites, uses] = line.split('\t');
      return [hangul, { sites: Number(sites), uses: Number(uses) }];
    }),
  );
  const preferred = new Set(readList('preferred.txt'));
  const demerits = (key: string, { hangul, english }: Loanword): number[] => [
    Number(englishKey(english[0]) !== key),
    Number(!preferred.has(hangul)),
    hangul.match(IRREGULAR)?.length ?? 0,
    -(counts.get(hangul)?.sites ?? 0),
    -(counts.get(hangul)?.uses ?? 0),
    Number(hangul.includes(' ') !== english[0].includes(' ')),
  ];
  return (key, spellings) =>
    spellings.toSorted((a, b) => {
      const others = demerits(key, b);
      const differences = demerits(key, a).map((demerit, index) => demerit - (others[index] ?? 0));
      return differences.find(Boolean) ?? (a.hangul < b.hangul ? -1 : 1);
    });
}
