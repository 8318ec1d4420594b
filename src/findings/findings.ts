import { once } from '../base/memo.ts';
import type { Decision } from '../decide/decision.ts';
import type { Examination } from '../decide/examine.ts';
import type { SenseDoubts } from '../decide/sense-check.ts';
import type { Slip } from '../decide/slips.ts';
import { coveredBy, locate } from '../markdown/block.ts';
import { ignoredBy } from '../markdown/ignore.ts';
import { lineIndex } from '../markdown/lines.ts';
import { syntaxOf } from '../markdown/parse-dialect.ts';
import type { Parse } from '../markdown/types.ts';
import type { RuleMatch, RuleViolation } from '../style/rules/types.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { particleFor } from '../terms/particle.ts';
import { sentenceAt } from '../terms/sentence.ts';
import { formOf, kindOf, termNameOf } from '../terms/term.ts';
import { type Change, doubtsIn } from './doubts.ts';
import type { Edit } from './edits/apply.ts';
import { unsafeFixes } from './edits/unsafe.ts';
import { held } from './holds.ts';
import { errorReason, modelReason, ruleReason, slipReason } from './reasons.ts';
import { isHalfPhrase } from './rule-doubts.ts';
import type { Finding, Hold } from './types.ts';

interface FindingOptions {
  readonly lexicon: Lexicon;
  readonly parse: Parse;
  /** Also list the loanwords that are kept. */
  readonly all: boolean;
  readonly doubts: SenseDoubts;
}

type MaybeHold = Hold | false | undefined;

/** What a rule or the model says of a place, before the place itself has had its say. */
interface Ruling extends Change, Pick<Finding, 'term' | 'source' | 'probability' | 'reason'> {
  readonly isKept: boolean;
  readonly holds: readonly MaybeHold[];
  /** Of the word's sense, or of the change as such. */
  readonly doubts: readonly MaybeHold[];
  readonly particle?: RuleViolation['particle'];
}

function byRule(match: RuleMatch, { counts }: Examination, { lexicon, doubts }: FindingOptions): Ruling {
  const isKept = match.kind === 'keep';
  const replacement = isKept ? (lexicon.lookup(match.text)?.english[0] ?? match.text) : match.term.use;
  const [written, wanted] = [formOf(match.text, lexicon), formOf(replacement, lexicon)];
  return {
    place: match,
    replacement,
    isKept,
    kind: kindOf(written, wanted),
    term: termNameOf(written, wanted, lexicon),
    source: 'rule',
    probability: null,
    reason: ruleReason(match),
    rule: isKept ? undefined : match.term,
    particle: isKept ? undefined : match.particle,
    holds: isKept ? [] : [match.hold, isHalfPhrase(match, replacement, counts, lexicon) && 'half-phrase'],
    doubts: isKept
      ? []
      : [doubts.has(match) && 'other-sense', match.term.severity === 'warning' && 'severity'],
  };
}

function byModel({ proposal, probability, isKept, doubt, stance }: Decision, lexicon: Lexicon): Ruling {
  const { occurrence, evidence, guard, isSure } = proposal;
  const use = evidence.wanted.text;
  return {
    place: occurrence,
    replacement: use,
    isKept,
    kind: evidence.kind,
    term: evidence.term,
    source: isSure ? 'rule' : 'model',
    probability: isSure ? null : probability,
    reason: isSure ? errorReason(evidence) : modelReason(evidence, stance),
    particle: isKept ? undefined : particleFor(occurrence.block, occurrence, { use }, lexicon),
    holds: [(guard === 'quoted' || guard === 'label') && guard],
    doubts: [doubt],
  };
}

function bySlip(slip: Slip, lexicon: Lexicon): Ruling {
  const { occurrence } = slip;
  const use = slip.wanted.text;
  return {
    place: occurrence,
    replacement: use,
    isKept: false,
    kind: 'spelling',
    term: termNameOf(formOf(occurrence.text, lexicon), formOf(use, lexicon), lexicon),
    source: 'rule',
    probability: null,
    reason: slipReason(slip),
    particle: particleFor(occurrence.block, occurrence, { use }, lexicon),
    holds: [],
    doubts: ['two-readings'],
  };
}

function withoutUnsafeEdits(findings: Finding[], { post }: Examination, parse: Parse): Finding[] {
  const fixes = findings.filter((finding) => finding.edits.length > 0);
  if (fixes.length === 0) return findings;
  const edits = fixes.map((fix) => fix.edits);
  const indexes = unsafeFixes(post.source, syntaxOf(post.path), edits, parse, post.prose.sections);
  const unsafe = new Set(fixes.filter((_, index) => indexes.has(index)));
  return findings.map((finding) => (unsafe.has(finding) ? held(finding, 'structure') : finding));
}

/** The model does not change one use of a word in a sentence and leave another. */
function withWholeSentences(findings: Finding[]): Finding[] {
  const keyOf = ({ text, sentence }: Finding): string => `${text}\n${sentence}`;
  const isLeft = ({ action, hold }: Finding): boolean =>
    action === 'report' && hold !== 'heading-id' && hold !== 'front-matter';
  const left = new Set(findings.filter(isLeft).map(keyOf));
  const isAlone = (finding: Finding): boolean =>
    finding.source === 'model' && finding.action === 'fix' && left.has(keyOf(finding));
  return findings.map((finding) => (isAlone(finding) ? held(finding, 'same-sentence') : finding));
}

/** A post's findings in source order, from its rule matches and the model's decisions. */
export function findingsOf(
  examination: Examination,
  decisions: readonly Decision[],
  options: FindingOptions,
): Finding[] {
  const { post, counts, matches, slips } = examination;
  const lines = once(() => lineIndex(post.source));
  const isIgnored = once(() => ignoredBy(post.source, post.prose.comments));
  const doubtsAt = doubtsIn(post, counts, options.lexicon);

  function findingsFor(ruling: Ruling): Finding[] {
    const { place, replacement, kind, term, source, probability, reason, isKept, particle } = ruling;
    const { block, text } = place;
    const { start, end, lock } = locate(block, place);
    if (isIgnored()(start, [text, replacement])) return [];
    const { line, column } = lines().pointAt(start);
    const edits: Edit[] = isKept ? [] : [{ start, end, text: replacement }];
    // Spelt out: built by spreading, each finding would get a hidden class of its own.
    const found: Finding = {
      start,
      end,
      line,
      column,
      text,
      replacement,
      kind,
      term,
      source,
      probability,
      reason,
      edits,
      sentence: sentenceAt(block, place),
      action: isKept ? 'keep' : 'fix',
      severity: isKept ? 'none' : 'error',
      hold: undefined,
    };
    if (isKept) return [found];

    // The first names the hold, and one about this place tells more than a doubt of the change.
    const holds: MaybeHold[] = [...ruling.holds, ...doubtsAt(ruling), ...ruling.doubts, lock];
    if (particle === 'unknown') holds.push('particle');
    else if (particle) {
      const located = locate(block, particle);
      edits.push({ start: located.start, end: located.end, text: particle.text });
      holds.push(located.lock);
    }
    return [holds.reduce((finding: Finding, hold) => (hold ? held(finding, hold) : finding), found)];
  }

  const isSlip = coveredBy(slips.map(({ occurrence }) => occurrence));
  const decided = decisions.filter(({ proposal }) => !(proposal.isSure && isSlip(proposal.occurrence)));
  const isDecided = once(() =>
    coveredBy([
      ...matches,
      ...decided.flatMap(({ proposal, isKept }) => (isKept ? [] : proposal.occurrence)),
    ]),
  );
  const rulings = [
    ...matches
      .filter(({ kind }) => options.all || kind !== 'keep')
      .filter((match) => options.doubts.get(match) !== 'other')
      .map((match) => byRule(match, examination, options)),
    ...decided.map((decision) => byModel(decision, options.lexicon)),
    ...slips.flatMap((slip) => (isDecided()(slip.occurrence) ? [] : bySlip(slip, options.lexicon))),
  ];
  const findings = rulings.flatMap(findingsFor).sort((a, b) => a.start - b.start);
  return withWholeSentences(withoutUnsafeEdits(findings, examination, options.parse));
}
