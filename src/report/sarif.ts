import type { Log, Message as SarifMessage, Result } from 'sarif';
import { sha256 } from '../base/hash.ts';
import type { Language, Message } from '../base/message.ts';
import type { Finding } from '../findings/types.ts';
import { printableLines } from './printable.ts';
import { findingLine, type Problem, problemsOf, type Report, TOOL_NAME } from './report.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

const RULES: Readonly<Record<Finding['source'], Record<'title' | 'help', Message>>> = {
  rule: {
    title: { en: 'A term is not written as .gate.yml says', ko: '.gate.yml의 규칙과 다른 표기' },
    help: {
      en: 'Write the form that the rule gives, or run gate check --fix.',
      ko: '규칙에 적힌 표기로 고치거나 gate check --fix를 실행하세요.',
    },
  },
  model: {
    title: { en: 'This site writes the word in English', ko: '이 사이트에서 영어로 쓰는 단어' },
    help: {
      en: 'gate explain WORD shows the evidence. To leave the word in Hangul, add it to keep in .gate.yml.',
      ko: '근거는 gate explain WORD로 확인하세요. 한글 표기를 그대로 두려면 .gate.yml의 keep에 추가하세요.',
    },
  },
};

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
  return ({ path, source, finding: { start, end, text } }) => {
    const lineEnd = end + source.slice(end).search(/[\r\n]|$/);
    const line = source.slice(source.lastIndexOf('\n', start) + 1, lineEnd);
    const hash = sha256(JSON.stringify([path, line.replace(/\s+/g, ''), text])).slice(0, 16);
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
    ruleId: finding.source,
    level: finding.severity,
    message: messageOf(findingLine(finding, language)),
    locations: [{ physicalLocation: { artifactLocation, region: regionOf(finding) } }],
    partialFingerprints: { primaryLocationLineHash: fingerprint },
    fixes: finding.action === 'fix' ? [fix] : undefined,
    properties: finding.probability === null ? undefined : { probability: finding.probability },
  };
}

/** SARIF 2.1.0. Its fixes are the ones that `--fix` would make first. */
export function formatSarif(report: Report, language: Language, version: string): string {
  const rules = Object.entries(RULES).map(([id, { title, help }]) => ({
    id,
    shortDescription: { text: title[language] },
    fullDescription: { text: `${title[language]}. ${help[language]}` },
    help: { text: help[language] },
  }));
  const toolExecutionNotifications = report.failures.map((failure) => ({
    level: 'error' as const,
    message: messageOf(failure[language]),
  }));
  const fingerprintOf = fingerprinter();
  const log: Log = {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: TOOL_NAME, semanticVersion: version, rules } },
        language: { en: 'en-US', ko: 'ko-KR' }[language],
        columnKind: 'utf16CodeUnits',
        newlineSequences: ['\r\n', '\n', '\r'],
        invocations: [{ executionSuccessful: report.failures.length === 0, toolExecutionNotifications }],
        results: problemsOf(report).map((problem) => resultOf(problem, fingerprintOf(problem), language)),
      },
    ],
  };
  return `${printableLines(JSON.stringify(log))}\n`;
}
