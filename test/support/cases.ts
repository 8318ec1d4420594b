import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { makeSite } from './site.ts';

// test/cases/README.md describes the format. The schema is strict, so that a mistyped key cannot pass.
const listed = v.pipe(
  v.union([v.string(), v.array(v.string())]),
  v.transform((some) => [some].flat()),
);
const words = v.union([
  v.array(v.string()),
  v.pipe(
    v.string(),
    v.transform((line) => line.split(' ')),
  ),
]);
const Text = v.union([
  v.string(),
  v.partial(v.strictObject({ has: listed, lacks: listed, matches: listed, json: v.unknown() })),
]);
const Files = v.record(
  v.string(),
  v.nullable(v.union([v.string(), v.strictObject({ text: v.string(), times: v.number() })])),
);
const Step = v.partial(
  v.strictObject({
    write: Files,
    stage: Files,
    commit: Files,
    git: words,
    gate: words,
    check: words,
    cwd: v.string(),
    env: v.record(v.string(), v.string()),
    input: v.string(),
    saveAs: v.string(),
    status: v.union([v.number(), v.array(v.number())]),
    stdout: Text,
    stderr: Text,
    findings: v.union([v.number(), v.array(v.record(v.string(), v.unknown()))]),
    files: v.record(v.string(), v.nullable(Text)),
    unchanged: listed,
  }),
);
const Case = v.strictObject({
  name: v.string(),
  why: v.optional(v.string()),
  repository: v.optional(v.literal(true)),
  files: v.optional(Files, {}),
  steps: v.pipe(v.array(Step), v.nonEmpty()),
});

type Case = v.InferOutput<typeof Case>;
type Step = v.InferOutput<typeof Step>;
type Row = Record<string, unknown>;

/** Puts a row's values for each `$name`. One that stands alone may be of any type. */
function filled(value: unknown, row: Row): unknown {
  if (typeof value === 'string') {
    if (value.startsWith('$') && value.slice(1) in row) return row[value.slice(1)];
    return value.replace(/\$([a-z]+)/gi, (whole, name) => String(row[name] ?? whole));
  }
  if (Array.isArray(value)) return value.map((item) => filled(item, row));
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map((entry) => filled(entry, row) as [string, unknown]));
}

export function readCases(file: string): Case[] {
  const written: (Row & { each?: Row[] })[] = parse(readFileSync(file, 'utf8'), {
    merge: true,
    maxAliasCount: -1,
  });
  return written.flatMap(({ each = [{}], ...rest }) =>
    each.map((row) => {
      const result = v.safeParse(Case, filled(rest, row));
      if (!result.success) throw new Error(`${file}: ${rest.name}\n${v.summarize(result.issues)}`);
      return result.output;
    }),
  );
}

/** `p{1..3}.md` is three files, and each `{n}` in a repeated text is another number. */
function expanded(files: Case['files']): [string, string | null][] {
  let count = 10;
  return Object.entries(files).flatMap(([path, content]) => {
    const [range, last = 1] = path.match(/\{1\.\.(\d+)\}/) ?? [];
    return Array.from({ length: Number(last) }, (_, index): [string, string | null] => [
      range ? path.replace(range, String(index + 1)) : path,
      content === null || typeof content === 'string'
        ? content
        : content.text.repeat(content.times).replaceAll('{n}', () => String(++count)),
    ]);
  });
}

function expectText(actual: string, wanted: v.InferOutput<typeof Text>, label: string) {
  if (typeof wanted === 'string') return expect(actual, label).toBe(wanted);
  for (const part of wanted.has ?? []) expect(actual, label).toContain(part);
  for (const part of wanted.lacks ?? []) expect(actual, label).not.toContain(part);
  for (const pattern of wanted.matches ?? []) expect(actual, label).toMatch(new RegExp(pattern, 'u'));
  if (wanted.json) expect(JSON.parse(actual), label).toMatchObject(wanted.json);
}

function expectFindings(actual: Row[], wanted: number | Row[], label: string) {
  if (typeof wanted === 'number') return expect(actual, label).toHaveLength(wanted);
  expect(actual, label).toHaveLength(wanted.length);
  for (const [index, { reason, ...exact }] of wanted.entries()) {
    expect(actual[index], label).toMatchObject(exact);
    if (reason) expectText(String(actual[index]!.reason), v.parse(Text, reason), label);
  }
}

export function runCase({ files, repository, steps }: Case) {
  const site = makeSite();
  const written = new Map<string, string | null>();
  const write = (more: Case['files'] = {}) => {
    for (const [path, text] of expanded(more)) {
      written.set(path, text);
      if (text === null) rmSync(join(site.root, path), { recursive: true });
      else site.write({ [path]: text });
    }
  };
  const commit = () => {
    site.git('add', '-A');
    site.git('commit', '-qnm', 'save', '--allow-empty');
  };
  const run = ({ git, gate, check, cwd, env, input }: Step) => {
    const args = git ?? gate ?? (check && ['check', '--format', 'json', ...check]);
    if (!args) return undefined;
    const rooted = args.map((arg) => arg.replace('{root}', site.root));
    return git ? site.run('git', rooted, { cwd, env, input }) : site.gate(rooted, { cwd, env, input });
  };

  write(files);
  if (repository) {
    site.git('init', '-q', '-b', 'main');
    commit();
  }
  for (const [index, step] of steps.entries()) {
    const label = `step ${index + 1}`;
    write({ ...step.write, ...step.stage, ...step.commit });
    if (step.stage)
      site.git('--literal-pathspecs', 'add', '--', ...expanded(step.stage).map(([path]) => path));
    if (step.commit) commit();

    const result = run(step);
    const { status = step.git ? 0 : [0, 1], stdout, stderr, findings } = step;
    // Unless a step says otherwise, a crash or a refusal fails it: both leave every file as it was.
    if (result || 'status' in step)
      expect([status].flat(), `${label}: status\n${result!.stdout}${result!.stderr}`).toContain(
        result!.status,
      );
    if (step.saveAs) write({ [step.saveAs]: result!.stdout });
    if (stdout !== undefined) expectText(result!.stdout, stdout, `${label}: stdout`);
    if (stderr !== undefined) expectText(result!.stderr, stderr, `${label}: stderr`);
    if (findings !== undefined)
      expectFindings(JSON.parse(result!.stdout).findings, findings, `${label}: findings`);
    for (const [path, wanted] of Object.entries(step.files ?? {})) {
      if (wanted === null) expect(existsSync(join(site.root, path)), `${label}: ${path} exists`).toBe(false);
      else expectText(site.read(path), wanted, `${label}: ${path}`);
    }
    for (const path of step.unchanged ?? [])
      expect(site.read(path), `${label}: ${path}`).toBe(written.get(path));
  }
}
