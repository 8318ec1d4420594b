import { readFileSync } from 'node:fs';
import remarkGate from 'loanword-gate';
import { MDXRemote } from 'next-mdx-remote/rsc';

const options = { parseFrontmatter: true, mdxOptions: { remarkPlugins: [remarkGate] } };

export default function Home() {
  return ['posts/post.md', 'posts/2025/page.mdx'].map((path) => (
    <MDXRemote key={path} source={readFileSync(path, 'utf8')} options={options} />
  ));
}
