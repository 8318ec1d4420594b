import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit as visitNodes,
  type YAMLMap,
} from 'yaml';
import { englishKey } from '../../../base/english-key.ts';
import { groupedBy } from '../../../base/grouped.ts';
import { at, GateError, type Message } from '../../../base/message.ts';
import { tidied } from '../passages.ts';
import type { GuideFile, Notify } from '../types.ts';
import { hasHangul } from './cells.ts';
import { givesForm, namesTerm, roleOf } from './columns.ts';
import { importedBy, prhEntry } from './prh.ts';
import { tableOf } from './sheet.ts';
import type { Entry, Table } from './types.ts';
import { listsMistakes, saysKeep } from './verdicts.ts';

/** Keys that describe the file, where they stand beside its terms. */
const ABOUT_THE_FILE =
  /^(?:[$_].*|title|name|description|version|author|comment|notes?|language|locale|제목|이름|설명|작성자)$/i;

const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*")|\/\/.*/g;

const NOT_READ = {
  imports: {
    en: 'this import is left out. It must name a file inside the site, which does not import this one',
    ko: 'imports의 이 파일은 읽지 못해 제외합니다. 사이트 안에 있고, 이 파일을 다시 불러오지 않는 파일이어야 합니다',
  },
  direction: {
    en: 'cannot tell whether this list is wanted or forbidden. Write it with use and not',
    ko: '권장 표기 목록인지 금지 표기 목록인지 알 수 없습니다. use와 not으로 구분해 적으세요',
  },
} as const satisfies Record<string, Message>;

const namesKeepList = (key: string): boolean => roleOf(key) === 'keep' || saysKeep(key);

/** A value as a cell. Of translations into several languages, the Korean one. */
function textOf(node: unknown): string {
  if (isScalar(node)) return String(node.value ?? '').trim();
  if (isSeq(node)) return node.items.filter(isScalar).map(textOf).join('\n');
  return isMap(node) ? textOf(node.items.find(({ key }) => roleOf(textOf(key)) === 'korean')?.value) : '';
}

const fieldsOf = ({ items }: YAMLMap): (readonly [string, string])[] =>
  items.map(({ key, value }) => [textOf(key), textOf(value)]);

/** Under the wanted form as a key: `메서드: { en: method, wrong: [메소드] }`. */
function describesForm(map: YAMLMap): boolean {
  const fields = fieldsOf(map);
  return (
    fields.every(([key]) => roleOf(key)) &&
    fields.some(([key, value]) => roleOf(key) === 'english' && value && !hasHangul(value))
  );
}

/** Whether a map's keys name fields. A plain map of terms may happen to hold `source: 소스` and `target: 대상`. */
function isRecord({ items }: YAMLMap, isItem: boolean): boolean {
  const roles = items.map(({ key }) => roleOf(textOf(key)));
  const hasOutcome = items.some(
    ({ value }, index) => (givesForm(roles[index]) || roles[index] === 'keep') && textOf(value),
  );
  if (!hasOutcome || (isItem && items.length > 1)) return hasOutcome;
  const isTranslated = items.some(
    ({ value }, index) => /english|term/.test(roles[index] ?? '') && hasHangul(textOf(value)),
  );
  // `pos: noun` is a field too, where `cache: 캐시` and `hook: hook` are terms.
  const fields = items.filter(
    ({ key, value }, index) =>
      roles[index] ??
      (isScalar(value) && !hasHangul(textOf(value)) && englishKey(textOf(key)) !== englishKey(textOf(value))),
  );
  return !isTranslated && fields.length > items.length / 2;
}

const PRH_KEY = /^(?:expected|patterns?|options|regexpMustEmpty|specs|prh)$/;

function isPrhRule(item: unknown, list: string): item is Node {
  if (!isMap(item)) return list === 'rules' && isScalar(item) && item.value !== null;
  const keys = item.items.map(({ key }) => textOf(key));
  return keys.includes('expected') && keys.every((key) => PRH_KEY.test(key) || !namesTerm(roleOf(key)));
}

/** The parser recurses, and an overflow inside it ends the process. */
function isTooDeep(source: string): boolean {
  let depth = 0;
  for (const [bracket] of source.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    if (depth > 200) return true;
  }
  return /^[ ?-]{400}/m.test(source);
}

/** Puts what each alias and `<<` stands for in its place. */
function resolveAliases(document: Document): void {
  // This refuses an alias with no anchor, and aliases that multiply without bound.
  JSON.stringify(document.toJS());
  const anchored = new Map<string, Node>();
  visitNodes(document, {
    Value: (_, node) => void (node.anchor && anchored.set(node.anchor, node)),
    Alias: (_, { source }) => anchored.get(source),
  });
  visitNodes(document, {
    Map(_, map) {
      for (let at; (at = map.items.findIndex(({ key }) => textOf(key) === '<<')) >= 0;) {
        const merged = map.items.splice(at, 1)[0]?.value;
        const pairs = (isSeq(merged) ? merged.items : [merged]).filter(isMap).flatMap(({ items }) => items);
        map.items.push(...pairs.filter(({ key }) => textOf(key) === '<<' || !map.has(textOf(key))));
      }
    },
  });
}

function parsed({ path, source }: GuideFile, lineCounter: LineCounter): Document {
  if (isTooDeep(source))
    throw new GateError(at(path, { en: 'nested too deeply', ko: '중첩이 너무 깊습니다' }));
  const invalid = (place: string, cause: string): GateError =>
    new GateError(
      at(place, { en: `not valid JSON or YAML: ${cause}`, ko: `올바른 JSON이나 YAML이 아닙니다: ${cause}` }),
    );
  const text = /\.jsonc?$/i.test(path)
    ? source.replace(STRING_OR_COMMENT, '$1').replaceAll('\t', ' ')
    : source;
  const document = parseDocument(text, {
    lineCounter,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
  });
  const [error] = document.errors;
  if (error) throw invalid(`${path}:${lineCounter.linePos(error.pos[0]).line}`, error.message);
  try {
    if (/\*\S|<</.test(text)) resolveAliases(document);
  } catch (cause) {
    throw invalid(path, (cause as Error).message.split('\n')[0] ?? '');
  }
  return document;
}

/** Reads JSON and YAML: prh's rules, and maps of terms, lists of rows and keep lists at any depth. */
export function recordsOf(
  file: GuideFile,
  notify: Notify,
  followsImports: boolean = true,
): { tables: Table[]; entries: Entry[] } {
  const { path } = file;
  const lineCounter = new LineCounter();
  const document = parsed(file, lineCounter);
  const lineOf = (node: unknown): number => lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line;
  const entries: Entry[] = [];
  const tables: Table[] = [];
  const imports: Node[] = [];
  const tell = (node: unknown, notice: Message): void => notify(at(`${path}:${lineOf(node)}`, notice));
  const add = (node: unknown, ...fields: (readonly [string, string])[]): void => {
    const line = lineOf(node);
    const [header, cells] = [fields.map(([name]) => name), fields.map(([, value]) => value)];
    tables.push({ header: { line, cells: header }, rows: [{ line, cells }], context: [] });
  };

  function record(map: YAMLMap, name: string): void {
    const fields = fieldsOf(map);
    const isNamed = fields.some(([key]) => /english|term/.test(roleOf(key) ?? ''));
    if (isNamed || !name) add(map, ...fields);
    else add(map, ['term', name], ...fields);
  }

  function keyedMap(key: unknown, map: YAMLMap): void {
    const name = textOf(key);
    if (isRecord(map, false)) record(map, name);
    else if (listsMistakes(name) && !fieldsOf(map).some(([term]) => hasHangul(term)))
      tell(key, NOT_READ.direction);
    else if (hasHangul(name) && describesForm(map)) add(key, ['use', name], ...fieldsOf(map));
    else visit(map, name);
  }

  function pair(key: unknown, value: unknown, isAmongLists: boolean): void {
    const [name, cell] = [textOf(key), textOf(value)];
    const isList = isSeq(value);
    const isAbout =
      (isList && roleOf(name) !== undefined) || ((isList || isAmongLists) && ABOUT_THE_FILE.test(name));
    const isTerm = hasHangul(name + cell) || englishKey(name) === englishKey(cell) || saysKeep(cell);
    if (name === 'imports' && (!hasHangul(cell) || /\.ya?ml$/im.test(cell)))
      imports.push(...(isList ? value.items : [value]).filter(isNode));
    else if (isCollection(value) && namesKeepList(name)) visit(value, name);
    else if (isMap(value)) keyedMap(key, value);
    else if (isList && (name === 'rules' || !value.items.every(isScalar))) visit(value, name);
    else if (isList && hasHangul(name)) tell(key, NOT_READ.direction);
    else if (isTerm && !isAbout) add(key, ['term', name], ['use', cell]);
  }

  function visit(node: unknown, name: string): void {
    const isKeep = namesKeepList(name);
    if (isMap(node)) {
      const hasLists = node.items.some(({ value }) => isCollection(value));
      for (const { key, value } of node.items)
        if (!isKeep) pair(key, value, hasLists);
        else if (isScalar(value)) visit(key, name);
        else visit(value, name);
    } else if (isSeq(node) && node.items.every(isSeq)) {
      tables.push(...tableOf(node.items.map((row) => ({ line: lineOf(row), cells: row.items.map(textOf) }))));
    } else if (isSeq(node)) {
      for (const item of node.items)
        if (isPrhRule(item, name)) entries.push(prhEntry(item.toJS(document), path, lineOf(item)));
        else if (isMap(item) && isRecord(item, true)) record(item, '');
        else if (isMap(item) && item.items.length > 1 && item.items.some(({ key }) => roleOf(textOf(key))))
          nested(item, name);
        else visit(item, name);
    } else if (isKeep) add(node, ['term', textOf(node)], ['keep', 'yes']);
  }

  /** A row with no outcome is a group of rows, or an item of a keep list. Its fields are no terms. */
  function nested({ items }: YAMLMap, name: string): void {
    for (const { key, value } of items)
      if (isCollection(value)) visit(value, textOf(key));
      else if (/english|term/.test(roleOf(textOf(key)) ?? '')) visit(value, name);
  }

  const { contents } = document;
  visit(contents, isSeq(contents) ? (/([^/.]*)[^/]*$/.exec(path)?.[1] ?? '') : '');
  for (const node of followsImports ? imports : []) {
    const added = importedBy(node.toJS(document), entries, (name, follows) => {
      const other = file.imported?.(name);
      return other && recordsOf(tidied(other), notify, follows).entries;
    });
    if (added) entries.push(...added);
    else tell(node, NOT_READ.imports);
  }
  // Records with the same fields are one table, whose columns have a shape.
  const alike = groupedBy(tables, ({ header, context, doubt }) =>
    JSON.stringify([header.cells, context, doubt]),
  );
  return { tables: alike.map((all) => ({ ...all[0], rows: all.flatMap(({ rows }) => rows) })), entries };
}
