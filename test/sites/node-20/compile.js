import { readFileSync } from 'node:fs';
import { compile } from '@mdx-js/mdx';
import remarkGate from 'loanword-gate';
import remarkFrontmatter from 'remark-frontmatter';

const path = process.argv[2];
const file = await compile(
  { path, value: readFileSync(path) },
  { remarkPlugins: [remarkFrontmatter, remarkGate] },
);
console.log(String(file));
