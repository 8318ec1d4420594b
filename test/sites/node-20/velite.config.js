import remarkGate from 'loanword-gate';
import { defineConfig, s } from 'velite';

export default defineConfig({
  root: 'posts',
  output: { data: 'dist' },
  collections: {
    posts: { name: 'Post', pattern: '*.md', schema: s.object({ body: s.markdown() }) },
    pages: { name: 'Page', pattern: '*.mdx', schema: s.object({ body: s.mdx() }) },
  },
  markdown: { remarkPlugins: [remarkGate] },
  mdx: { remarkPlugins: [remarkGate] },
});
