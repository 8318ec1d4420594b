import type { Syntax } from './types.ts';

export function syntaxOf(path: string): Syntax {
  return /\.mdx$/i.test(path) ? 'mdx' : /\.mdoc$/i.test(path) ? 'markdoc' : 'markdown';
}
