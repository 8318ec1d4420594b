import type { Message as SarifMessage, ReportingDescriptor, Result, Run } from 'sarif';
import type { Language, Message } from '../base/message.ts';
import type { Finding } from '../findings/types.ts';
import { loadModule, packageVersion, sha256 } from '../host.ts';
import { type Kind, KINDS } from '../terms/kinds.ts';
import { printableLines } from './printable.ts';
import { findingLine, type Problem, problemsOf, type Report, TOOL_NAME } from './report.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** GitHub's code scanning rejects a whole log that has more results, or that is larger once gzipped. */
const MOST_RESULTS = 25_000;
const MOST_BYTES = 10_000_000;

const SOURCES: Readonly<Record<Finding['source'], Record<'against' | 'help', Message>>> = {
  rule: {
    against: { en: 'a rule', ko: '규칙' },
    help: {
      en: 'Write the form that the rule gives, or run gate check --fix.',
      ko: '규칙에 적힌 표기로 고치거나 gate check --fix를 실행하세요.',
    },
  },
  model: {
    against: { en: "this site's habit or guide", ko: '사이트의 표기 습관이나 가이드' },
    help: {
      en: 'gate explain WORD shows the evidence. To leave the word as it is, add it to keep in .gate.yml.',
      ko: '근거는 gate explain WORD로 확인하세요. 지금 표기를 그대로 두려면 .gate.yml의 keep에 추가하세요.',
    },
  },
};

const DRIFTS: Readonly<Record<Kind, Message>> = {
  'to-english': { en: 'Hangul in place of English', ko: '영어 대신 한글로 쓴 단어' },
  'to-hangul': { en: 'English in place of Hangul', ko: '한글 대신 영어로 쓴 단어' },
  spelling: { en: 'Another spelling', ko: '철자가 다른 단어' },
  spacing: { en: 'Other spacing', ko: '띄어쓰기가 다른 단어' },
  case: { en: 'Other letter case', ko: '대소문자가 다른 단어' },
  translation: { en: 'Another word for the term', ko: '같은 용어를 다르게 옮긴 단어' },
};

function rulesIn(language: Language): ReportingDescriptor[] {
  return Object.entries(SOURCES).flatMap(([source, { against, help }]) =>
    KINDS.map((kind) => {
      const { en, ko } = DRIFTS[kind];
      const title = { en: `${en}, against ${against.en}`, ko: `${ko}(기준: ${against.ko})` }[language];
      return {
        id: `${source}/${kind}`,
        shortDescription: { text: title },
        fullDescription: { text: `${title}. ${help[language]}` },
        help: { text: help[language] },
      };
    }),
  );
}

/** In a message, braces mark a placeholder and square brackets a link. */
function messageOf(text: string): SarifMessage {
  return { text: text.replace(/[{}]/g, '$&$&').replace(/[\\[\]]/g, '\\$&') };
}

/**
 * Left to itself, GitHub hashes the line, and so takes two findings on one line for the same alert.
 * These hash the word too, and number its repeats. No position goes in, so an alert survives edits to other lines.
 */
function fingerprinter(): (problem: Problem) => string {
  const counts = new Map<string, number>();
  let last = { path: '', line: 0, hash: '' };
  return ({ path, source, finding: { start, end, line, text } }) => {
    if (last.path !== path || last.line !== line) {
      const lineEnd = end + source.slice(end).search(/[\r\n]|$/);
      const whole = source.slice(source.lastIndexOf('\n', start) + 1, lineEnd);
      last = { path, line, hash: sha256(JSON.stringify([path, whole.replace(/\s+/g, '')])) };
    }
    const hash = sha256(last.hash, text).slice(0, 16);
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash}:${counts.get(hash)}`;
  };
}

function resultOf({ path, finding, regionOf }: Problem, fingerprint: string, language: Language): Result {
  const artifactLocation = { uri: path.split('/').map(encodeURIComponent).join('/'), uriBaseId: '%SRCROOT%' };
  const replacements = finding.edits.map((edit) => ({
    deletedRegion: regionOf(edit),
    insertedContent: { text: edit.text },
  }));
  const fix = {
    description: messageOf(`${finding.text} → ${finding.replacement}`),
    artifactChanges: [{ artifactLocation, replacements }],
  };
  return {
    ruleId: `${finding.source}/${finding.kind}`,
    level: finding.severity,
    message: messageOf(findingLine(finding, language)),
    locations: [{ physicalLocation: { artifactLocation, region: regionOf(finding) } }],
    partialFingerprints: { primaryLocationLineHash: fingerprint },
    fixes: finding.action === 'fix' ? [fix] : undefined,
    properties: finding.probability === null ? undefined : { probability: finding.probability },
  };
}

/** Errors before warnings; within each, a rule's findings and then the model's surest. */
function bySeverity({ finding: a }: Problem, { finding: b }: Problem): number {
  return a.severity.localeCompare(b.severity) || (b.probability ?? 2) - (a.probability ?? 2);
}

function isTooLarge(text: string): boolean {
  if (Buffer.byteLength(text) <= MOST_BYTES) return false;
  return (loadModule('node:zlib') as typeof import('node:zlib')).gzipSync(text).length > MOST_BYTES;
}

/** SARIF 2.1.0. Its fixes are the ones that `--fix` would make first. */
export function formatSarif(report: Report, language: Language, notify: (notice: Message) => void): string {
  const problems = problemsOf(report);
  const fingerprintOf = fingerprinter();
  const fingerprints = new Map(problems.map((problem) => [problem, fingerprintOf(problem)]));
  const ranked = problems.toSorted(bySeverity);
  for (let most = MOST_RESULTS; ; most = Math.floor(Math.min(most, problems.length) / 2)) {
    const kept = new Set(ranked.slice(0, most));
    const cuts =
      kept.size === problems.length
        ? []
        : [
            {
              en: `the SARIF log holds the ${most} most severe of ${problems.length} findings, since GitHub rejects a larger one. --format json lists them all`,
              ko: `GitHub의 크기 제한 때문에 SARIF 로그에는 ${problems.length}건 중 심각한 ${most}건만 담았습니다. 전체는 --format json으로 확인하세요`,
            },
          ];
    const toolExecutionNotifications = [
      ...report.failures.map((failure) => ({
        level: 'error' as const,
        message: messageOf(failure[language]),
      })),
      ...cuts.map((cut) => ({ level: 'warning' as const, message: messageOf(cut[language]) })),
    ];
    const run: Run = {
      tool: { driver: { name: TOOL_NAME, semanticVersion: packageVersion(), rules: rulesIn(language) } },
      language: { en: 'en-US', ko: 'ko-KR' }[language],
      columnKind: 'utf16CodeUnits',
      newlineSequences: ['\r\n', '\n', '\r'],
      invocations: [{ executionSuccessful: report.failures.length === 0, toolExecutionNotifications }],
      results: [...fingerprints].flatMap(([problem, print]) =>
        kept.has(problem) ? resultOf(problem, print, language) : [],
      ),
    };
    const text = `${printableLines(JSON.stringify({ $schema: SCHEMA, version: '2.1.0', runs: [run] }))}\n`;
    if (most > 0 && isTooLarge(text)) continue;
    for (const cut of cuts) notify(cut);
    return text;
  }
}
