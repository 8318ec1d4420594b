import type { Draft } from '../../src/terms/post.ts';
import { forcedFindings } from '../../src/findings/forced.ts';
import { type Gate, judgeWith } from '../../src/findings/gate.ts';
import { readerWith } from '../../src/project/reading.ts';
import { parseReference } from '../../src/markdown/parse-reference.ts';

/** As lines of text. `fixes` are the findings if the model were sure of every word. */
export type Outcome = Record<'prose' | 'findings' | 'fixes', string[]>;

/** The same gate on remark-parse, and without the short cut of parsing only the sections that a fix touches. */
export function referenceOf(gate: Gate): Gate {
  const reader = readerWith(parseReference);
  const readPost: Gate['readPost'] = (draft) => {
    const post = reader.readPost(draft);
    return { ...post, prose: { ...post.prose, sections: [0] } };
  };
  return { ...gate, ...reader, readPost };
}

export function outcomesFrom(gate: Gate): (draft: Draft) => Promise<Outcome> {
  const judge = judgeWith(gate);
  const lines = (items: readonly unknown[]): string[] => items.map((item) => JSON.stringify(item));
  return async (draft) => {
    const post = gate.readPost(draft);
    const judgements = await judge([post], { all: true });
    const blocks = post.prose.blocks.map(({ kind, text, locate }) => {
      const words = [...text.matchAll(/[\p{L}\d]+/gu)];
      return [
        kind,
        text,
        words.map(({ 0: word, index }) => locate({ start: index, end: index + word.length })),
      ];
    });
    return {
      prose: lines([...blocks, ...post.prose.code]),
      findings: lines(judgements.flatMap(({ findings }) => findings)),
      fixes: lines(judgements.flatMap(({ examination }) => forcedFindings(examination, gate))),
    };
  };
}
