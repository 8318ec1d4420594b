import { once } from '../base/memo.ts';
import type { Span } from '../base/span.ts';
import { guardOfChange, isSilent } from '../terms/guards/guard.ts';
import { sentenceAt } from '../terms/sentence.ts';
import { surroundingsOf } from '../terms/surroundings.ts';
import type { Edit } from './edits/apply.ts';
import { unsafeFixes } from './edits/unsafe.ts';
import type { Lexicon } from '../terms/lexicon/types.ts';
import { lineIndex } from '../markdown/lines.ts';
import { syntaxOf } from '../markdown/syntax.ts';
import type { Parse, ProseBlock } from '../markdown/types.ts';
import type { RuleViolation } from '../style/rules/types.ts';
import type { Examination } from '../decide/state/examine.ts';
import type { Verdict } from '../decide/threshold/verdict.ts';
import { meaningDoubt, placeDoubt } from './doubts.ts';
import { held } from './holds.ts';
import { modelReason, ruleReason } from './reasons.ts';
import type { Finding, Hold } from './types.ts';

export interface FindingOptions {
  readonly lexicon: Lexicon;
  readonly parse: Parse;
  /** Also list the candidates that are kept. */
  readonly all: boolean;
}

type Place = Span & { readonly block: ProseBlock; readonly text: string };

interface Decision extends Pick<Finding, 'replacement' | 'source' | 'probability' | 'reason'> {
  readonly isKept: boolean;
  readonly doubt?: Hold;
  readonly particle?: RuleViolation['particle'];
}

function withoutUnsafeEdits(findings: Finding[], { post }: Examination, parse: Parse): Finding[] {
  const fixes = findings.filter((finding) => finding.edits.length > 0);
  if (fixes.length === 0) return findings;
  const indexes = unsafeFixes(
    post.source,
    syntaxOf(post.path),
    fixes.map((fix) => fix.edits),
    parse,
    post.prose.sections,
  );
  const unsafe = new Set(fixes.filter((_, index) => indexes.has(index)));
  return findings.map((finding) => (unsafe.has(finding) ? held(finding, 'structure') : finding));
}

/** A post's findings in source order, from its rule matches and one verdict for each open case. */
export function findingsOf(
  examination: Examination,
  verdicts: readonly Verdict[],
  options: FindingOptions,
): Finding[] {
  const { post, matches, open, siteWritesPair } = examination;
  const lines = once(() => lineIndex(post.source));
  const findings: Finding[] = [];

  function record(place: Place, decision: Decision): void {
    const { block, text } = place;
    const { replacement, source, probability, reason, isKept, doubt, particle } = decision;
    const { start, end, lock } = block.locate(place);
    if (post.prose.isIgnored(start, [text, replacement])) return;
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
      source,
      probability,
      reason,
      edits,
      sentence: sentenceAt(block, place),
      action: isKept ? 'keep' : 'fix',
      severity: isKept ? 'none' : 'error',
      hold: undefined,
    };
    if (isKept) return void findings.push(found);

    const holds: (Hold | undefined)[] = [
      doubt,
      placeDoubt(surroundingsOf(block, place, options.lexicon), { text, replacement }, siteWritesPair),
      lock,
    ];
    if (particle === 'unknown') holds.push('particle');
    else if (particle) {
      const located = block.locate(particle);
      edits.push({ start: located.start, end: located.end, text: particle.text });
      holds.push(located.lock);
    }
    findings.push(holds.reduce((finding, hold) => (hold ? held(finding, hold) : finding), found));
  }

  for (const match of matches) {
    if (match.kind === 'keep' && !options.all) continue;
    const ruled = { source: 'rule', probability: null, reason: ruleReason(match) } as const;
    if (match.kind === 'violation') {
      record(match, {
        isKept: false,
        replacement: match.term.use,
        particle: match.particle,
        doubt: match.hold,
        ...ruled,
      });
    } else {
      record(match, {
        ...ruled,
        isKept: true,
        replacement: options.lexicon.lookup(match.text)?.english[0] ?? match.text,
      });
    }
  }
  open.forEach(({ candidate, evidence, rivalReadings, isBySound }, index) => {
    const verdict = verdicts[index];
    if (verdict === undefined || (verdict.isKept && !options.all)) return;
    const guard = guardOfChange(candidate.block, candidate, evidence.word.english, options.lexicon);
    if (isSilent(guard) && !verdict.isKept) return;
    record(candidate, {
      source: 'model',
      replacement: evidence.word.english,
      probability: verdict.probability,
      reason: modelReason(evidence, verdict, rivalReadings),
      isKept: verdict.isKept,
      doubt:
        verdict.doubt ??
        meaningDoubt(candidate, isBySound, rivalReadings) ??
        (guard === 'label' ? guard : undefined) ??
        (candidate.block.isCited(candidate.start) ? 'cited' : undefined),
    });
  });

  return withoutUnsafeEdits(
    findings.sort((a, b) => a.start - b.start),
    examination,
    options.parse,
  );
}
