import type { Syntax } from './types.ts';

export function syntaxOf(path: string): Syntax {
  if (/\.mdx$/i.test(path)) return 'mdx';
  if (/\.[qr]md$/i.test(path)) return 'pandoc';
  return /\.mdoc$/i.test(path) ? 'markdoc' : 'markdown';
}
