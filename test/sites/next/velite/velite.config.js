import remarkGate from 'loanword-gate';
import { defineConfig, s } from 'velite';

const summary = s.string().pipe(s.markdown()).optional();

export default defineConfig({
  root: 'posts',
  collections: {
    posts: { name: 'Post', pattern: '**/*.md', schema: s.object({ body: s.markdown(), summary }) },
    pages: { name: 'Page', pattern: '**/*.mdx', schema: s.object({ body: s.mdx(), summary }) },
  },
  markdown: { remarkPlugins: [remarkGate] },
  mdx: { remarkPlugins: [remarkGate] },
});
