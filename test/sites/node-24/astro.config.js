import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import { defineConfig } from 'astro/config';
import remarkGate from 'loanword-gate';

export default defineConfig({
  markdown: { processor: unified({ remarkPlugins: [remarkGate] }) },
  integrations: [mdx()],
});
