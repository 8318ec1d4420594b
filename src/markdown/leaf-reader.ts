import { matchEnd } from '../base/match.ts';
import type { Span } from '../base/span.ts';
import { BlockBuilder } from './block.ts';
import { boundary, type Caption, type Construct, markup, readsAs } from './construct.ts';
import { readInline, TRIGGER } from './dialects/inline.ts';
import { readLineStart } from './dialects/line-starts.ts';
import { lineNear } from './lines.ts';
import { HAS_HANGUL, isLabel, type Leaf, type Page } from './page.ts';
import type { Lock, ProseBlock } from './types.ts';

/** Without Hangul, a paragraph matters only if it can open something that runs on, or hold a comment. */
const WORTH_READING = new RegExp(`${HAS_HANGUL.source}|[<{$%\\\\\`]|~~~|::|^@`);
const LINE_BREAK = /(?:\r\n?|\n)[ \t]*/y;
const QUOTED_LINE_BREAK = /(?:\r\n?|\n)[ \t>]*/y;

/** How a whole file was read, in source order. */
export interface Trace {
  readonly constructs: Construct[];
  /** The runs of prose that have no lock. */
  readonly editable: Span[];
}

/** Turns leaves, given in source order, into blocks: the parser's marks first, the dialects between them. */
export class LeafReader {
  readonly blocks: ProseBlock[] = [];
  readonly code: string[] = [];
  /** Those met so far. Another reader makes blocks of them. */
  readonly captions: Caption[] = [];
  readonly #page: Page;
  readonly #trace: Trace | undefined;
  #builder = new BlockBuilder();
  #kind: ProseBlock['kind'] = 'paragraph';
  #leafLock: Lock | undefined;
  #locks: Construct['locks'];
  /** The last citation, which may run on through several blocks. */
  #citation: Span = { start: 0, end: 0 };

  constructor(page: Page, trace?: Trace) {
    this.#trace = trace;
    this.#page = page;
  }

  /** Whether a leaf is to be read at all. */
  wants(kind: Leaf['kind'], start: number, end: number): boolean {
    const { cursor, source, hasHangul } = this.#page;
    return (
      Math.max(cursor, start) < end &&
      (this.#trace !== undefined ||
        (hasHangul && isLabel(kind)) ||
        WORTH_READING.test(source.slice(start, end)))
    );
  }

  read(leaf: Leaf, marks: readonly Construct[], lock?: Lock): void {
    const page = this.#page;
    page.leaf = leaf;
    page.text = page.source.slice(0, leaf.end);
    this.#leafLock = lock;
    if (page.cursor <= leaf.start) {
      page.cursor = matchEnd(/[ \t]*/y, page.text, leaf.start);
      if (leaf.kind === 'paragraph') this.#startLine(marks[0]);
    }
    let next = 0;
    let trigger = -1;
    let from = page.cursor;
    while (page.cursor < leaf.end) {
      let mark = marks[next];
      // A construct that swallows the start of a mark takes the rest of it too.
      for (; mark && mark.start < page.cursor; mark = marks[++next])
        page.cursor = Math.max(page.cursor, mark.end);
      page.nextMark = mark?.start ?? leaf.end;
      from = Math.max(from, page.cursor);
      if (trigger < from) trigger = (matchEnd(TRIGGER, page.text, from) + 1 || leaf.end + 2) - 2;
      if (mark && mark.start <= trigger) {
        this.#take(mark);
        next++;
      } else if (trigger >= leaf.end) this.#take(markup(leaf.end, leaf.end));
      else if (page.text[trigger] === '\n' || page.text[trigger] === '\r') this.#breakLine(trigger, mark);
      else {
        const construct = readInline(page, trigger);
        if (construct) this.#take(construct);
        from = trigger + 1;
      }
    }
    this.#endBlock();
  }

  #breakLine(at: number, mark: Construct | undefined): void {
    const page = this.#page;
    let start = at;
    while (start > page.cursor && ' \t'.includes(page.text.charAt(start - 1))) start--;
    const end = matchEnd(page.leaf.quoted ? QUOTED_LINE_BREAK : LINE_BREAK, page.text, at);
    this.#take(at === page.titleEnd ? boundary(start, end) : readsAs(start, end, '\n'));
    this.#startLine(mark);
  }

  #startLine(mark: Construct | undefined): void {
    const page = this.#page;
    if (mark?.start === page.cursor && mark.code === undefined) return;
    const construct = readLineStart(page, page.cursor);
    if (construct) this.#take(construct);
  }

  /** Adds the text up to a construct, then the construct. */
  #take(construct: Construct): void {
    const page = this.#page;
    if (this.#builder.isEmpty) {
      page.cursor = Math.min(construct.start, matchEnd(/\s*/y, page.text, page.cursor));
      this.#kind = page.cursor < page.headingUntil ? 'heading' : page.leaf.kind;
    }
    if (construct.start > page.cursor)
      this.#builder.addLiteral(page.source.slice(page.cursor, construct.start), page.cursor, this.#lock());
    this.#trace?.constructs.push(construct);
    if (this.#trace && construct.start > page.cursor && !this.#lock())
      this.#trace.editable.push({ start: page.cursor, end: construct.start });
    const { reads, citesUntil = 0 } = construct;
    for (const caption of construct.captions ?? []) {
      const isCited = page.leaf.isCited || construct.start < this.#citation.end;
      this.captions.push({ ...caption, lock: caption.lock ?? this.#lock(), isCited });
    }
    if (reads === undefined) this.#endBlock();
    else if (reads !== '' && !(this.#builder.isEmpty && reads.trim() === ''))
      this.#builder.addConstruct(construct, reads, this.#lock());
    if (citesUntil > this.#citation.end) {
      this.#citation = { start: Math.max(construct.end, this.#citation.end), end: citesUntil };
      this.#builder.cite(this.#citation);
    }
    if (construct.code !== undefined) this.code.push(construct.code);
    if (construct.locks && construct.locks.until > (this.#locks?.until ?? 0)) this.#locks = construct.locks;
    page.cursor = construct.end;
  }

  #lock(): Lock | undefined {
    return (
      this.#leafLock ?? (this.#locks && this.#page.cursor < this.#locks.until ? this.#locks.lock : undefined)
    );
  }

  #endBlock(): void {
    if (this.#builder.isEmpty) return;
    const { source, leaf } = this.#page;
    const block = this.#builder.build(
      this.#kind,
      leaf.isCited,
      this.#kind === 'cell' ? lineNear(source, leaf) : undefined,
    );
    if (block) this.blocks.push(block);
    this.#builder = new BlockBuilder();
    if (this.#page.cursor < this.#citation.end) this.#builder.cite(this.#citation);
  }
}
