import { readFileSync } from 'node:fs';
import { assetPath, readAsset } from '../../assets.ts';
import { once } from '../../base/memo.ts';
import { createLexicon, type LexiconData } from './lexicon.ts';
import type { Lexicon } from './types.ts';

export const LEXICON_FILES = {
  loanwords: 'model/lexicon.tsv',
  spellings: 'model/lexicon-english.tsv',
  names: 'model/lexicon-names.tsv',
  translations: 'model/lexicon-translations.tsv',
  nouns: 'model/lexicon-nouns.tsv',
  otherLoanwords: 'model/lexicon-others.bin',
  sounds: 'model/lexicon-sounds.tsv',
  korean: 'model/lexicon-korean.bin',
  syllables: 'model/lexicon-syllables.bin',
} as const;

/** A copy, because a small file's bytes share a pooled buffer with others. */
function readBytes(path: string): ArrayBuffer {
  return new Uint8Array(readFileSync(assetPath(path))).buffer;
}

export function readLexiconData(): LexiconData {
  return {
    loanwords: () => readAsset(LEXICON_FILES.loanwords),
    spellings: () => readAsset(LEXICON_FILES.spellings),
    names: () => readAsset(LEXICON_FILES.names),
    translations: () => readAsset(LEXICON_FILES.translations),
    nouns: () => readAsset(LEXICON_FILES.nouns),
    otherLoanwordHashes: once(() => new Uint32Array(readBytes(LEXICON_FILES.otherLoanwords))),
    sounds: () => readAsset(LEXICON_FILES.sounds),
    koreanHashes: new Uint32Array(readBytes(LEXICON_FILES.korean)),
    syllableWeights: new Int8Array(readBytes(LEXICON_FILES.syllables)),
  };
}

let lexicon: Lexicon | undefined;

export function loadLexicon(): Lexicon {
  return (lexicon ??= createLexicon(readLexiconData()));
}
