import { build } from 'velite';

export default async function config() {
  await build();
  return { output: 'export' };
}
