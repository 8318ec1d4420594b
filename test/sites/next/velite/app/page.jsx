import { pages, posts } from '../.velite/index.js';

export default function Home() {
  return [...posts, ...pages].map(({ body }) => <pre key={body}>{body}</pre>);
}
