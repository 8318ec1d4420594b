import { Document, isScalar, visit } from 'yaml';

const ONE_LINE = { lineWidth: 0, flowCollectionPadding: false, blockQuote: false } as const;

/** A value on one line, fit to stand inside brackets. */
export function flowText(value: unknown, isJson: boolean = false): string {
  if (isJson) return JSON.stringify(value);
  return new Document([value], { flow: true }).toString(ONE_LINE).trim().slice(1, -1);
}

/** A value as indented lines, with lists of words in brackets. */
export function blockLines(value: unknown): string[] {
  const document = new Document(value);
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString(ONE_LINE).trimEnd().split('\n');
}
