// The real renderers, each behind one function from Markdown to HTML. None of them is a dependency of the project.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export interface RealSite {
  /** What marks the site as this renderer's. */
  readonly files: Readonly<Record<string, string>>;
  readonly page: string;
  /** The HTML for each piece of Markdown. */
  readonly render: (pieces: readonly string[], modules: string) => Promise<string[]>;
}

const SEPARATOR = 'NEXTPIECE';

/** A renderer that is a command. It builds all the pieces as one page. */
function built(files: RealSite['files'], page: string, command: string, output: string): RealSite {
  const [program = '', ...args] = command.split(' ');
  async function render(pieces: readonly string[]): Promise<string[]> {
    const root = mkdtempSync(join(tmpdir(), 'gate-render-'));
    const matter = program === 'mdbook' ? '' : '---\ntitle: page\n---\n\n';
    const body = ['', ...pieces, ''].join(`\n\n${SEPARATOR}\n\n`);
    try {
      for (const [path, text] of Object.entries({ ...files, [page]: matter + body })) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
      }
      execFileSync(program, args, { cwd: root, stdio: 'pipe', env: { ...process.env, LC_ALL: 'C.UTF-8' } });
      return readFileSync(join(root, output), 'utf8').split(`<p>${SEPARATOR}</p>`).slice(1, -1);
    } finally {
      rmSync(root, { recursive: true });
    }
  }
  return { files, page, render };
}

/** A renderer that is a package. A piece that it refuses has no HTML. */
function called<Module>(
  files: RealSite['files'],
  page: string,
  name: string,
  open: (module: Module) => Promise<(markdown: string) => Promise<string>>,
): RealSite {
  async function render(pieces: readonly string[], modules: string): Promise<string[]> {
    const entry = createRequire(resolve(modules, 'index.js')).resolve(name);
    const esm = name === 'vitepress/package.json' ? join(dirname(entry), 'dist/node/index.js') : entry;
    const toHtml = await open((await import(pathToFileURL(esm).href)) as Module);
    return Promise.all(pieces.map((piece) => toHtml(piece).catch(() => '')));
  }
  return { files, page, render };
}

interface VitePress {
  createMarkdownRenderer(folder: string): Promise<{ render(markdown: string): string }>;
}
interface Astro {
  createMarkdownProcessor(): Promise<{ render(markdown: string): Promise<{ code: string }> }>;
}
interface Markdoc {
  default: {
    parse(text: string): unknown;
    transform(tree: unknown): unknown;
    renderers: { html(tree: unknown): string };
  };
}
interface Docusaurus {
  compileToJSX(input: object): Promise<{ content: string }>;
}

const DOCUSAURUS_OPTIONS = {
  siteDir: '.',
  staticDirs: [],
  markdownConfig: {
    format: 'mdx',
    mdx1Compat: { comments: true, headingIds: true },
    anchors: {},
    hooks: { onBrokenMarkdownLinks: 'throw', onBrokenMarkdownImages: 'throw' },
  },
};

const HUGO_LAYOUT = { 'layouts/_default/single.html': '{{ .Content }}' };
const hugo = (config: string): RealSite =>
  built({ ...HUGO_LAYOUT, 'hugo.toml': config }, 'content/a.md', 'hugo', 'public/a/index.html');
const mkdocs = (config: string): RealSite =>
  built({ 'mkdocs.yml': `site_name: a\n${config}` }, 'docs/a.md', 'mkdocs build', 'site/a/index.html');

export const REAL_SITES: Readonly<Record<string, RealSite>> = {
  hugo: hugo('title = "a"\n'),
  'hugo without attributes': hugo('[markup.goldmark.parser.attribute]\ntitle = false\n'),
  jekyll: built({ '_config.yml': 'title: a\n' }, 'a.md', 'jekyll build', '_site/a.html'),
  mkdocs: mkdocs('markdown_extensions:\n  - attr_list\n'),
  'mkdocs without attr_list': mkdocs(''),
  mdbook: built(
    { 'book.toml': '[book]\n', 'src/SUMMARY.md': '- [a](a.md)\n' },
    'src/a.md',
    'mdbook build',
    'book/a.html',
  ),
  quarto: built(
    { '_quarto.yml': 'project:\n  type: default\n' },
    'a.qmd',
    'quarto render a.qmd -M section-divs:false',
    'a.html',
  ),
  'r markdown': built({}, 'a.Rmd', 'pandoc --from markdown a.Rmd --output a.html', 'a.html'),
  vitepress: called<VitePress>(
    { '.vitepress/config.ts': '' },
    'a.md',
    'vitepress/package.json',
    async (module) => {
      const renderer = await module.createMarkdownRenderer('.');
      return async (markdown) => renderer.render(markdown);
    },
  ),
  docusaurus: called<Docusaurus>(
    { 'docusaurus.config.js': '', 'package.json': '{ "dependencies": { "@docusaurus/core": "3.10.2" } }' },
    'docs/a.md',
    '@docusaurus/mdx-loader/lib/utils.js',
    async (module) => async (fileContent) => {
      const input = { filePath: 'a.md', fileContent, frontMatter: {}, options: DOCUSAURUS_OPTIONS };
      const { content } = await module.compileToJSX({ ...input, compilerName: 'client' });
      const id = /\.h2, \{\s*id: (".*")/.exec(content)?.[1];
      return id === undefined ? '' : `<h2 id="${JSON.parse(id) as string}">`;
    },
  ),
  astro: called<Astro>({ 'astro.config.mjs': '' }, 'src/a.md', '@astrojs/markdown-remark', async (module) => {
    const processor = await module.createMarkdownProcessor();
    return async (markdown) => (await processor.render(markdown)).code;
  }),
  markdoc: called<Markdoc>(
    {},
    'a.mdoc',
    '@markdoc/markdoc',
    async ({ default: markdoc }) =>
      async (markdown) =>
        markdoc.renderers.html(markdoc.transform(markdoc.parse(markdown))),
  ),
};
