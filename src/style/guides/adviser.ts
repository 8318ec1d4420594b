import { contentsOf, noRuleIn } from './glossary/glossary.ts';
import { glossaryAdviser } from './glossary/advice.ts';
import { strongest } from './claims.ts';
import { formsIn } from './forms.ts';
import { readingOf } from './reading.ts';
import { indexGuides } from './retrieve.ts';
import type {
  Advice,
  Advise,
  Excerpt,
  GuideFile,
  GuideQuery,
  GuideReader,
  Notify,
  TermQuery,
} from './types.ts';

function queriesOf({ english, hangul, korean, isName }: TermQuery): GuideQuery[] {
  const forms = [...hangul, ...korean];
  return forms.map((form) => ({
    hangul: form,
    english,
    variants: forms.filter((other) => other !== form),
    isName,
  }));
}

function adviceOf(excerpt: Excerpt, term: TermQuery): Advice {
  const queries = queriesOf(term);
  const readings = queries.map((query) => ({
    form: query.hangul,
    isNamed: formsIn(excerpt.text, query).includes('H'),
    lean: strongest(readingOf(excerpt, query).claims)?.lean,
  }));
  const named = readings.filter(({ isNamed }) => isNamed);
  const heard = named.length > 0 ? named : readings.slice(0, term.hangul.length);
  const formsThat = (lean: string): string[] =>
    heard.filter((one) => one.lean === lean).map(({ form }) => form);
  const english = term.english ? [term.english] : [];
  const wanted = formsThat('hangul');
  if (wanted.length > 0) return { excerpt, wanted, unwanted: [...english, ...formsThat('neither')] };
  if (formsThat('english').length > 0)
    return {
      excerpt,
      wanted: english,
      unwanted: [...new Set([...term.hangul, ...heard.map(({ form }) => form)])],
    };
  return { excerpt, wanted: [], unwanted: formsThat('neither') };
}

export function adviserOf(
  files: readonly GuideFile[],
  reader: GuideReader,
  notify: Notify = () => {},
): Advise {
  const contents = files.map((file) => ({ file, ...contentsOf(file, reader, notify) }));
  for (const { file, entries, prose } of contents)
    if (entries.length + prose.length === 0 && !file.foundUnder) notify(noRuleIn(file.path));
  const listed = glossaryAdviser(contents.flatMap(({ entries }) => entries));
  const guides = indexGuides(
    contents.filter(({ prose }) => prose.length > 0).map(({ file }) => file),
    reader.parse,
  );
  const known = new Map<string, readonly Advice[]>();
  const advise = (term: TermQuery): Advice[] => {
    const rows = listed(term);
    if (rows.length > 0) return rows;
    const excerpts = queriesOf(term).flatMap(guides);
    return [...new Map(excerpts.map((one) => [`${one.path}:${one.line}:${one.text}`, one])).values()]
      .sort((one, other) => Number(other.namesWord) - Number(one.namesWord))
      .map((excerpt) => adviceOf(excerpt, term));
  };
  return (term) => {
    const key = JSON.stringify([term.english, term.hangul, term.korean, term.isName]);
    const advice = known.get(key) ?? advise(term);
    known.set(key, advice);
    return advice;
  };
}
