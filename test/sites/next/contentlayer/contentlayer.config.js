import { defineDocumentType, makeSource } from 'contentlayer2/source-files';
import remarkGate from 'loanword-gate';

const fields = { title: { type: 'string' }, draft: { type: 'boolean' }, summary: { type: 'markdown' } };
const remarkPlugins = [[remarkGate, { failOn: process.env.FAIL_ON }]];

export default makeSource({
  contentDirPath: 'posts',
  documentTypes: [
    defineDocumentType(() => ({ name: 'Post', filePathPattern: '**/*.md', fields })),
    defineDocumentType(() => ({ name: 'Page', filePathPattern: '**/*.mdx', contentType: 'mdx', fields })),
  ],
  markdown: { remarkPlugins },
  mdx: { remarkPlugins },
  disableImportAliasWarning: true,
});
