import { once } from '../../base/memo.ts';
import { glossaryAdviser } from './glossary/advice.ts';
import { contentsOf, noRuleIn } from './glossary/glossary.ts';
import { rulesOf, unscannedRules } from './glossary/rules.ts';
import { proseAdviser, sentenceEntries } from './prose/advice.ts';
import {
  type Advice,
  type GuideFile,
  type GuideReader,
  type Guides,
  MAX_EXCERPTS,
  type Notify,
  type TermQuery,
} from './types.ts';

const isDecided = ({ wanted, unwanted }: Advice): boolean => wanted.length + unwanted.length > 0;

/** Tells `notify` of a guide that cannot hold a rule, and of a header that is unclear. */
export function guidesOf(
  files: readonly GuideFile[],
  reader: GuideReader,
  notify: Notify = () => {},
): Guides {
  const guides = files.map((file) => ({
    path: file.path,
    name: file.foundUnder ?? file.path,
    ...contentsOf(file, reader, notify),
  }));
  const passages = guides.flatMap((guide) => guide.prose);
  const prose = proseAdviser(passages, reader.lexicon);
  const stated = guides.flatMap((guide) => [
    ...guide.entries,
    ...sentenceEntries(guide.prose, reader.lexicon),
  ]);
  const paths = new Set([...prose.paths, ...stated.map(({ passage }) => passage.path)]);
  const useful = guides.filter((guide) => guide.entries.length > 0 || paths.has(guide.path));
  for (const name of new Set(guides.map((guide) => guide.name)))
    if (!useful.some((guide) => guide.name === name)) notify(noRuleIn(name));
  const entries = guides.flatMap((guide) => guide.entries);
  const listed = glossaryAdviser(entries);

  function advise(term: TermQuery): Advice[] {
    const rows = listed(term);
    // A glossary's row is surer than a reading, and a rule on the term than one on all terms.
    const mentions = prose
      .naming(term)
      .map((one) => (rows.length > 0 ? { ...one, wanted: [], unwanted: [] } : one));
    const rules = [...rows, ...mentions.filter(isDecided)];
    const general = rules.length > 0 ? [] : prose.general(term).slice(0, MAX_EXCERPTS / 2);
    const abstained = mentions.filter((one) => !isDecided(one));
    return [
      ...rules,
      ...abstained.slice(0, Math.max(0, MAX_EXCERPTS - rules.length - general.length)),
      ...general,
    ];
  }

  const known = new Map<string, readonly Advice[]>();
  function adviseOnce(term: TermQuery): readonly Advice[] {
    // A Korean compound is asked about once, and most words are such.
    if (term.english === '') return advise(term);
    const key = `${term.english}\n${term.hangul.join()}\n${term.korean.join()}\n${term.isName}`;
    const advice = known.get(key) ?? advise(term);
    known.set(key, advice);
    return advice;
  }

  const english = once(() => {
    const texts = [
      ...entries.flatMap((entry) => [entry.english, entry.wanted].flat()),
      ...passages.map(({ text }) => text),
    ];
    const text = texts.join(' ').toLowerCase();
    return [...new Set(text.match(/\b[a-z]{4,}\b/g))];
  });
  return {
    advise: adviseOnce,
    english,
    unscanned: unscannedRules(stated, reader),
    enforced: () => rulesOf(stated, reader.lexicon),
    files,
  };
}
