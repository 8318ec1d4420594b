import { safeParse } from 'valibot';
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { at, GateError } from '../../base/message.ts';
import { type Config, DEFAULT_CONFIG, DEFAULT_ERROR_BUDGET, FILE_NAME } from './config.ts';
import { mainProblem, type Problem } from './problems.ts';
import { configSchema } from './schema.ts';

function listOf(value: string | readonly string[] | null | undefined): readonly string[] {
  return typeof value === 'string' ? [value] : (value ?? []);
}

/** Text pasted from a web page has no-break spaces, which YAML does not take for spaces. */
function plainText(source: string): string {
  return source
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00A0\u3000]/g, ' ');
}

/** A Korean keyboard's full-width mode must not get into posts by way of a fix. */
function halfWidth(word: string): string {
  return word.replace(/[０-９Ａ-Ｚａ-ｚ]/g, (letter) => letter.normalize('NFKC'));
}

/** Where a key or an item starts, or else its nearest parent. */
function offsetOf(document: Document, path: Problem['path']): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}

function invalidYaml(place: string, cause: string): GateError {
  return new GateError(at(place, { en: `not valid YAML: ${cause}`, ko: `올바른 YAML이 아닙니다: ${cause}` }));
}

/** `name` is how messages and rule origins call the file. */
export function parseConfig(source: string, name: string): Config {
  const lineCounter = new LineCounter();
  const document = parseDocument(plainText(source), {
    lineCounter,
    merge: true,
    prettyErrors: false,
  });
  const placeAt = (offset: number): string => `${name}:${lineCounter.linePos(offset).line || 1}`;
  const placeOf = (...path: Problem['path']): string => placeAt(offsetOf(document, path));

  const [syntaxError] = document.errors;
  if (syntaxError) throw invalidYaml(placeAt(syntaxError.pos[0]), syntaxError.message);
  for (const key of ['version', 'errorBudget']) {
    const node = isMap(document.contents) ? document.get(key, true) : undefined;
    if (isScalar(node) && /^\d*\.?\d+$/.test(String(node.value))) node.value = Number(node.value);
  }
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    // An unquoted glob such as *.md reads as an alias, which fails only here.
    let place: string | undefined;
    visit(document, {
      Alias(_, alias) {
        if (!alias.resolve(document)) place ??= placeAt(alias.range?.[0] ?? 0);
      },
    });
    throw invalidYaml(place ?? name, `${(error as Error).message} (*.md → "*.md")`);
  }

  const result = safeParse(configSchema, data ?? {});
  if (!result.success) {
    const { path, message } = mainProblem(result.issues);
    throw new GateError(at(placeOf(...path), message));
  }
  const { include, exclude, guides, terms, keep, checks, errorBudget, model } = result.output;
  return {
    include: listOf(include),
    exclude: listOf(exclude),
    guides: listOf(guides),
    extends: listOf(result.output.extends),
    terms: (terms ?? []).map((term, index) => ({
      use: halfWidth(term.use),
      not: listOf(term.not),
      reason: term.reason ?? undefined,
      reads: term.reads ?? undefined,
      severity: term.severity ?? undefined,
      origin: placeOf('terms', index),
    })),
    keep: listOf(keep).map((word, index) => ({ word, origin: placeOf('keep', index) })),
    checks: { ...DEFAULT_CONFIG.checks, ...checks },
    errorBudget: errorBudget ?? DEFAULT_ERROR_BUDGET,
    model: model
      ? { ...model, question: model.question ?? 'noul', when: model.when ?? undefined }
      : undefined,
  };
}

/** The presets that a config extends, which are among the package's assets. */
export function presetsOf(config: Config, readAsset: (path: string) => string): Config[] {
  const paths = config.extends.filter((name) => !FILE_NAME.test(name)).map((name) => `rules/${name}.yml`);
  return paths.map((path) => parseConfig(readAsset(path), path));
}
