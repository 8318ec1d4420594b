import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';

export interface CorpusHouse {
  readonly name: string;
  readonly root: string;
  readonly repository: string;
  readonly commit: string;
  readonly licence: string;
  readonly kind: string;
  /** Relative to `root`. */
  readonly guides: readonly string[];
  /** Relative to `root`, sorted, without the guides: those list wrong forms on purpose. */
  readonly posts: readonly string[];
}

/** The training data is not in this repository. */
export const SHARED = resolve(process.env['GATE_SHARED'] ?? '../shared');

export function corpusHouses(): CorpusHouse[] {
  const manifest = join(SHARED, 'corpus', 'manifest.tsv');
  if (!existsSync(manifest))
    throw new Error(`${manifest} is missing. Set GATE_SHARED to the folder that holds corpus/.`);
  const rows = readFileSync(manifest, 'utf8').split('\n').slice(1).filter(Boolean);
  return rows.map((row) => {
    const [name = '', repository = '', commit = '', licence = '', kind = '', , , , guideList = ''] =
      row.split('\t');
    const root = join(SHARED, 'corpus', name);
    const guides = guideList.split(';').filter(Boolean);
    const posts = readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && /\.mdx?$/.test(entry.name))
      .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
      .filter((path) => !guides.includes(path))
      .sort();
    return { name, root, repository, commit, licence, kind, guides, posts };
  });
}
