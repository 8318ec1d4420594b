import * as v from 'valibot';
import { GateError } from '../base/message.ts';
import { STATE_FORMAT } from '../decide/types.ts';
import type { State } from '../decide/types.ts';

export interface WrittenState {
  readonly state: State;
  readonly label: 'revert' | 'keep';
}

/** The model-labelled set that ships in the package: one word a line. */
export const WRITTEN_STATES_PATH = 'datasets/sentences.jsonl';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const texts = v.array(v.string());
const tally = v.object({ uses: count, files: count });
const lean = v.object({ english: count, hangul: count });

const row = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    format: v.literal(STATE_FORMAT),
    label: v.picklist(['revert', 'keep']),
    state: v.object({
      sentence: v.string(),
      evidence: v.object({
        word: v.object({ hangul: v.string(), english: v.string(), variants: texts, isName: v.boolean() }),
        isGuessed: v.optional(v.boolean(), false),
        excerpts: v.array(
          v.object({
            path: v.string(),
            line: count,
            text: v.string(),
            context: texts,
            namesWord: v.boolean(),
          }),
        ),
        habit: v.object({
          english: tally,
          hangul: tally,
          relatedEnglish: count,
          relatedHangul: count,
          inPhrases: count,
          inCode: count,
        }),
        englishInPost: count,
        siteLean: lean,
      }),
    }),
  }),
);

export function parseWrittenStates(text: string): WrittenState[] {
  const lines = text.normalize().split('\n');
  return lines.flatMap((line, index) => (line.trim() ? parseRow(line.trim(), index + 1) : []));
}

function parseRow(line: string, number: number): WrittenState {
  const result = v.safeParse(row, line);
  if (result.success) return { state: result.output.state, label: result.output.label };
  const field = v.getDotPath(result.issues[0]) ?? 'JSON';
  throw new GateError({
    en: `Line ${number} of the labelled sentences is not valid (${field}).`,
    ko: `레이블을 붙인 문장 파일의 ${number}번째 줄이 올바르지 않습니다(${field}).`,
  });
}
