import { allDocuments } from '../.contentlayer/generated/index.mjs';

export default function Home() {
  return allDocuments.map(({ _id, body }) => <pre key={_id}>{body.raw}</pre>);
}
