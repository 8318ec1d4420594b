import type { Message } from '../base/message.ts';
import type { Finding, Hold } from './types.ts';

interface HoldTraits {
  readonly severity: 'error' | 'warning';
  /** Whether an edit would still do damage when a person asks for it. */
  readonly forbidsEdit?: true;
  readonly text: Message;
}

const warning = (en: string, ko: string): HoldTraits => ({ severity: 'warning', text: { en, ko } });
const error = (en: string, ko: string): HoldTraits => ({
  severity: 'error',
  forbidsEdit: true,
  text: { en, ko },
});

export const HOLDS: Readonly<Record<Hold, HoldTraits>> = {
  'below-threshold': warning('the model is not sure enough', '모델의 판단이 충분히 확실하지 않습니다'),
  uncertified: warning(
    'this model has no certified threshold (see gate calibrate)',
    '이 모델에는 검증된 임계값이 없습니다(gate calibrate 참고)',
  ),
  'no-habit': warning(
    'neither a settled habit nor a clear rule backs it',
    '뚜렷한 표기 습관도, 분명한 규칙도 아직 없습니다',
  ),
  'guide-against-habit': warning(
    'the guide and the habit disagree',
    '가이드와 실제 표기 습관이 서로 다릅니다',
  ),
  'two-readings': warning(
    'it may be another word, or meant as it is',
    '다른 단어이거나 일부러 쓴 표기일 수 있습니다',
  ),
  'other-sense': warning('the word may have another meaning here', '여기서는 다른 뜻으로 쓰였을 수 있습니다'),
  quoted: warning('it is in quotation marks', '따옴표 안에 있습니다'),
  label: warning('it may have to match a menu, a button or a key', '메뉴나 버튼, 키의 이름일 수 있습니다'),
  severity: warning('this rule only warns', '경고만 하는 규칙입니다'),
  cited: warning(
    "a quotation, a title or an outside link's text may be someone else's words",
    '인용문이나 제목, 외부 링크의 텍스트는 다른 사람의 글일 수 있습니다',
  ),
  deliberate: warning('it may be written so on purpose', '일부러 그렇게 적었을 수 있습니다'),
  literal: warning(
    'it may be the name of a parameter, a field or a file',
    '매개변수나 필드, 파일의 이름일 수 있습니다',
  ),
  contents: warning(
    'the link repeats a title or a heading that has to stay',
    '고칠 수 없는 제목을 그대로 옮긴 링크입니다',
  ),
  grammar: {
    ...warning(
      'the sentence needs rewording for the replacement to fit',
      '단어만 바꾸면 어색해져서 문장을 다듬어야 합니다',
    ),
    forbidsEdit: true,
  },
  name: warning('it may be a name', '고유 명사일 수 있습니다'),
  'half-phrase': warning('it may be part of a longer term', '더 긴 용어의 일부일 수 있습니다'),
  'same-sentence': warning(
    'another use in the sentence has to stay',
    '한 문장에 나온 같은 단어 중에 고칠 수 없는 것이 있습니다',
  ),
  'reported-kind': warning('this kind of change is only reported', '이 유형은 지적만 합니다'),
  particle: error(
    'the particle depends on how the replacement is read (add reads to the term)',
    '바꿀 단어의 발음에 따라 조사가 달라집니다(규칙의 reads에 발음을 적으세요)',
  ),
  'heading-id': error("the heading's id comes from its text", '제목이 바뀌면 앵커 주소도 바뀝니다'),
  'front-matter': error(
    "front matter can feed the page's address",
    '프런트매터는 글 주소에 쓰일 수 있습니다',
  ),
  'link-target': error("the text is also the link's target", '텍스트를 고치면 링크 대상도 바뀝니다'),
  'split-by-markup': error('markup runs through the word', '단어 중간에 마크업이 있습니다'),
  structure: error('the text would parse differently', '고치면 문서 구조가 달라집니다'),
  'unstaged-edit': error(
    'the file has unstaged changes (stage or stash them, or edit it yourself)',
    '파일에 스테이징하지 않은 변경 사항이 있습니다(스테이징 또는 stash하거나 직접 고치세요)',
  ),
};

/** Turns a finding into a report. The first hold names it, and a warning stays a warning. */
export function held(finding: Finding, hold: Hold): Finding {
  const { severity, forbidsEdit } = HOLDS[hold];
  const edits = forbidsEdit ? [] : finding.edits;
  return finding.action === 'fix'
    ? { ...finding, action: 'report', severity, hold, edits }
    : { ...finding, edits };
}

export function whyNotFixed(hold: Hold): Message {
  const { en, ko } = HOLDS[hold].text;
  return { en: `not auto-fixed: ${en}`, ko: `자동 수정 안 함: ${ko}` };
}

/** The reason and, for a report, why it is not fixed. */
export function fullReason({ reason, hold }: Finding): Message {
  if (hold === undefined) return reason;
  const why = whyNotFixed(hold);
  return { en: `${reason.en}; ${why.en}`, ko: `${reason.ko}; ${why.ko}` };
}
