import { matchEnd } from '../../base/match.ts';
import type { Page } from '../page.ts';
import { markup, opaque, type Construct } from '../construct.ts';
import { readHashtag, readName, readUrl } from './addresses.ts';
import { readBraces } from './braces.ts';
import { readBracket, readClosingBracket, readDirective } from './brackets.ts';
import { readArgument, readBackticks, readEmphasis, readEntity, readEscape } from './characters.ts';
import { readAngle } from './html.ts';
import { readCommand, readDollar, readPair, readTex } from './maths.ts';

/** A line ending, or a character at which `readInline` may find something. */
export const TRIGGER =
  /[\r\n\\&<{$`[\]*_=#:@/^]|\.(?=[A-Za-z])|\((?=ref:|PART|APPENDIX)|!(?=\[)|%(?=%)|~(?=~)|"(?=[ \t]*$)/gm;
const BOOKDOWN_LABEL = /\((?:ref:[^()\s]{1,200}|PART(?:\\\*)?|APPENDIX)\)/y;
const BLOCK_ID = /(?<=\s)\^[A-Za-z\d-]+$/my;

/** The construct of any dialect at `at`. A name may have begun earlier, but never before the cursor. */
export function readInline(page: Page, at: number): Construct | undefined {
  switch (page.text[at]) {
    case '\\':
      return (
        readTex(page, at) ??
        (page.text[at + 1] === '@' ? undefined : readName(page, at)) ??
        readCommand(page, at) ??
        readEscape(page, at)
      );
    case '&':
      return readEntity(page, at);
    case '<':
      return readAngle(page, at);
    case '{':
      return readBraces(page, at);
    case '$':
      return readDollar(page, at);
    case '%':
      return readPair(page, at, '%%');
    case '`':
      return readBackticks(page, at);
    case '!':
    case '[':
      return readBracket(page, at);
    case ']':
      return readClosingBracket(page, at);
    case '"':
      return at === page.closerAt ? markup(at, at + 1) : undefined;
    case '*':
    case '~':
      return readEmphasis(page, at);
    case '_':
      return readEmphasis(page, at) ?? readName(page, at);
    case '=':
      return readEmphasis(page, at) ?? readArgument(page, at);
    case '#':
      return readHashtag(page, at);
    case ':':
      return readUrl(page, at) ?? readDirective(page, at);
    case '(': {
      const end = matchEnd(BOOKDOWN_LABEL, page.text, at);
      return end < 0 ? undefined : opaque(at, end);
    }
    case '^': {
      const end = matchEnd(BLOCK_ID, page.text, at);
      return end < 0 ? undefined : markup(at, end);
    }
    default:
      return readName(page, at);
  }
}
