// Builds the site in the working folder as a remark pipeline would, and prints the plugin's seconds for each post.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { VFile } from 'vfile';

const [entry = '', ...posts] = process.argv.slice(2);
const plugin = (await import(pathToFileURL(entry).href)) as typeof import('../../src/index.ts');
const processor = unified()
  .use(remarkParse)
  .use(remarkFrontmatter)
  .use(remarkGfm)
  .use(plugin.default, { failOn: 'never', quiet: true });

let milliseconds = 0;
let messages = 0;
for (const path of posts) {
  const file = new VFile({ path, value: readFileSync(path) });
  const tree = processor.parse(file);
  const start = performance.now();
  await processor.run(tree, file);
  milliseconds += performance.now() - start;
  messages += file.messages.length;
}
console.log(`${messages} messages, ${milliseconds / 1000 / posts.length} s each`);
