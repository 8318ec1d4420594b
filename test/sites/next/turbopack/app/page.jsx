import Page from '../posts/2025/page.mdx';
import Post from '../posts/post.md';

export default function Home() {
  return [<Post key="post" />, <Page key="page" />];
}
