import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import remarkGate from 'loanword-gate';

export default defineConfig({
  markdown: { remarkPlugins: [remarkGate] },
  integrations: [mdx()],
});
