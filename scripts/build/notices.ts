import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|notice|copying)/i;
const RULER = `\n\n${'-'.repeat(80)}\n\n`;
/** The texts of packages that are published without one, as `NAME.txt`. */
const KEPT_TEXTS = 'scripts/build/licences';

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    name: string;
    version: string;
  };
  const own = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  const files = own.length > 0 ? own.map((file) => join(folder, file)) : [join(KEPT_TEXTS, `${name}.txt`)];
  return [`${name} ${version}`, ...files.map((file) => readFileSync(file, 'utf8').trim())].join('\n\n');
}

/** The licence of every package with code in `dist`. A package without a licence text fails the build. */
export function noticesFor(bundles: readonly Metafile[]): string {
  const folders = bundles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []);
  const notices = [...new Set([...folders, 'node_modules/onnxruntime-web'])].map(noticeOf).sort();
  return `${['The files in this folder contain the following software.', ...notices].join(RULER)}\n`;
}
