/** Indexes compiled rows by their first column when one is first asked for. The rest of a row stays unparsed. */
export function rowFinder(read: () => string): (key: string) => string | undefined {
  let rows: Map<string, string> | undefined;
  return (key) => (rows ??= indexRows(read())).get(key);
}

function indexRows(text: string): Map<string, string> {
  const rows = new Map<string, string>();
  for (let start = 0, end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
    const tab = text.indexOf('\t', start);
    rows.set(text.slice(start, tab), text.slice(tab + 1, end));
    start = end + 1;
  }
  return rows;
}
