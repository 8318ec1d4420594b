import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractProse } from '../../src/markdown/extract.ts';
import { parseFast } from '../../src/markdown/parse-fast.ts';
import { syntaxOf } from '../../src/markdown/parse-dialect.ts';
import type { CorpusSite } from '../corpus.ts';

/** A site's paragraphs, headings and cells that hold Korean, without their code. */
export function koreanProse(site: CorpusSite): string[] {
  return site.posts.flatMap((post) => {
    const source = readFileSync(join(site.root, post), 'utf8');
    const syntax = syntaxOf(post);
    const { blocks } = extractProse(parseFast(source, syntax), source, syntax);
    return blocks.map(({ text }) => text).filter((text) => /[가-힣]/.test(text));
  });
}
