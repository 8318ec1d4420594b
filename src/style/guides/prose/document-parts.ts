import { englishKey } from '../../../base/english-key.ts';
import { cueAt } from './cues.ts';
import type { GuideQuery } from '../types.ts';

/** Things that guides make rules about: "코드는 번역하지 않는다" is about code, not about the word 코드. */
const DOCUMENT_PARTS = new Set(
  (
    'code link file image title heading header footer menu log error message tag commit branch anchor ' +
    'keyword text page brand library framework package option button label comment caption slug path ' +
    'folder directory command script sample snippet screenshot diagram table list section chapter ' +
    'parameter class method property attribute field key id url email issue review guide tutorial ' +
    'content metadata frontmatter template category sidebar tab tooltip prompt output console ' +
    'version license interface type domain source codeblock pullrequest post blog document manual ' +
    'release changelog readme flag literal string data logo icon banner style format project product ' +
    'service tool program software hashtag syntax markup markdown note tip chart graph test colon semicolon ' +
    'comma dash hyphen slash backtick'
  ).split(' '),
);

/** Whether a phrase ends in a thing that pages have: HTML tags, variable names. */
export function isPartOfPage(english: string): boolean {
  const last = english.toLowerCase().replace(/^.* |s$/g, '');
  return DOCUMENT_PARTS.has(last) || /^(?:block|name|identifier|variable)$/.test(last);
}

/** Whether a guide would use the word in rules about something else, or to state a rule: 알파벳, "standard". */
export function isDocumentPart({ english }: GuideQuery): boolean {
  const key = englishKey(english);
  // An error message is a message, but a call stack is no part of a document.
  if (english.includes(' ') && english.split(' ').every((word) => DOCUMENT_PARTS.has(word))) return true;
  return (
    DOCUMENT_PARTS.has(key) || DOCUMENT_PARTS.has(key.replace(/s$/, '')) || cueAt(key, 0)?.end === key.length
  );
}
