import { examine } from '../../src/decide/examine.ts';
import type { Evidence, State } from '../../src/decide/types.ts';
import type { Post } from '../../src/terms/post.ts';
import type { Factor } from './network.ts';
import { idOf, type Judged, type Label, lotOf, spotOf } from './places.ts';
import { senseSites } from './senses.ts';
import { knowledgeOf } from './sites.ts';

export interface Example {
  /** Examples of one group are held out together: a site, or a word of the sense sentences. */
  readonly group: string;
  readonly source: 'judged' | 'senses' | 'planted' | 'derived';
  readonly state: State;
  readonly label: Label;
  readonly fault?: Factor | undefined;
  readonly weight: number;
}

const FAULTS: Readonly<Record<string, Factor>> = {
  thin: 'habit',
  'own-post': 'habit',
  sense: 'place',
  name: 'place',
  quote: 'place',
  grammar: 'place',
  'half-phrase': 'place',
};
/** Most of the written sentences have another sense, and few real ones do. */
const OTHER_SENSE_WEIGHT = 0.15;
const SETTLED_POSTS = 6;
const KEPT_IN_A_SITE = 12;

/** A site's judged proposals, and a few loanwords that it keeps, so that these too get a sensible probability. */
export function judgedExamples(
  group: string,
  posts: readonly Post[],
  judged: ReadonlyMap<string, Judged>,
): Example[] {
  const knowledge = knowledgeOf(posts);
  const examples: Example[] = [];
  const kept = new Map<string, Example>();
  for (const post of posts) {
    for (const proposal of examine(knowledge, post, true).proposals) {
      const { evidence, place, isOpen } = proposal;
      const state = { evidence, place };
      const { label, why = '' } = (isOpen && judged.get(idOf(spotOf(group, post, proposal)))) || {};
      if (label)
        examples.push({
          group,
          source: 'judged',
          state,
          label,
          fault: FAULTS[why],
          weight: label === 'wrong' ? 1.5 : 1,
        });
      else if (!isOpen && evidence.sides.written.uses > evidence.sides.wanted.uses)
        kept.set(evidence.written.text, {
          group,
          source: 'derived',
          state,
          label: 'unwanted',
          fault: 'habit',
          weight: 0.5,
        });
    }
  }
  const drawn = [...kept].sort(([a], [b]) => lotOf(group + a) - lotOf(group + b)).slice(0, KEPT_IN_A_SITE);
  return [...examples, ...drawn.map(([, example]) => example)];
}

export function senseExamples(): Example[] {
  return senseSites('training').flatMap(({ hangul, posts, drafts }) => {
    const knowledge = knowledgeOf(posts);
    return drafts.flatMap(({ post, isSameSense }) =>
      examine(knowledge, post)
        .proposals.filter(
          ({ evidence }) => evidence.written.text === hangul && evidence.kind === 'to-english',
        )
        .slice(0, 1)
        .map(({ evidence, place }): Example => ({
          group: hangul,
          source: 'senses',
          state: { evidence, place },
          label: isSameSense ? 'right' : 'wrong',
          fault: isSameSense ? undefined : 'place',
          weight: isSameSense ? 1 : OTHER_SENSE_WEIGHT,
        })),
    );
  });
}

function changed(example: Example, evidence: Partial<Evidence>, outcome: Partial<Example>): Example {
  const state = { ...example.state, evidence: { ...example.state.evidence, ...evidence } };
  return { ...example, source: 'derived', state, weight: 0.4, ...outcome };
}

/**
 * Published posts seldom show a draft that drifts throughout, and judges see no guides. These copies say what both
 * mean: repetition does not outweigh a settled habit, and a written rule settles what the habit leaves open.
 */
export function derivedFrom(example: Example): Example[] {
  const { written, wanted, sides, kind, link } = example.state.evidence;
  const lot = (what: string): number => lotOf(what + example.group + example.state.place.sentence);
  const copies: Example[] = [];
  if (example.source === 'derived' || kind === 'case') return copies;
  if (
    example.label === 'right' &&
    link !== 'typo' &&
    sides.wanted.posts >= SETTLED_POSTS &&
    sides.written.uses === 0 &&
    lot('drift') < 0.5
  ) {
    const inPost = Math.ceil(Math.min(40, 0.7 * sides.wanted.uses) * lot('uses'));
    const drifted = { written: { ...sides.written, inPost }, wanted: { ...sides.wanted, inPost: 0 } };
    copies.push(
      changed(
        example,
        { sides: drifted, written: { ...written, inPost }, wanted: { ...wanted, inPost: 0 } },
        {},
      ),
    );
  }
  if (lot('guide') < 0.15) {
    const isFor = lot('side') < 0.7;
    const excerpt = { path: '', line: 0, text: '', context: [], namesWord: true };
    const [asked, rejected] = isFor ? [wanted, written] : [written, wanted];
    const advice = [{ excerpt, wanted: [asked.text], unwanted: [rejected.text] }];
    const settled = example.fault === 'habit' ? ({ label: 'right', fault: undefined } as const) : {};
    copies.push(changed(example, { advice }, isFor ? settled : { label: 'unwanted', fault: 'habit' }));
  }
  return copies;
}
