import { type Message, plural, shortened } from '../base/message.ts';
import type { Slip } from '../decide/slips.ts';
import type { Stance } from '../decide/stance.ts';
import type { Evidence } from '../decide/types.ts';
import type { Excerpt } from '../style/guides/types.ts';
import type { Count } from '../style/habit/counts.ts';
import type { RuleMatch } from '../style/rules/types.ts';

const LONGEST_QUOTE = 120;
const MOST_OTHERS = 2;

function joined(separator: string, parts: readonly (Message | false | undefined)[]): Message {
  const said = parts.filter((part) => !!part);
  return { en: said.map(({ en }) => en).join(separator), ko: said.map(({ ko }) => ko).join(separator) };
}

export function counted(text: string, uses: number, posts: number = 0): Message {
  return {
    en: `${text} ${plural(uses, 'time')}${posts > 0 ? ` (${plural(posts, 'post')})` : ''}`,
    ko: `${text} ${uses}회${posts > 0 ? `(글 ${posts}편)` : ''}`,
  };
}

const inThisPost = ({ en, ko }: Message): Message => ({
  en: `this post writes ${en}`,
  ko: `이 글에서는 ${ko}`,
});

/** Each count is of that exact form. */
function habitReason({ written, wanted, others }: Evidence): Message {
  const shown: Count[] = [wanted, written, ...others.filter(({ uses }) => uses > 0).slice(0, MOST_OTHERS)];
  const own = [wanted, ...others.slice(0, MOST_OTHERS)].filter(({ inPost }) => inPost > 0);
  const site = joined(
    ', ',
    shown.map(({ text, uses, posts }) => counted(text, uses, posts)),
  );
  const post = joined(
    ', ',
    own.map(({ text, inPost }) => counted(text, inPost)),
  );
  return joined('; ', [
    shown.some(({ uses }) => uses > 0)
      ? { en: `other posts write ${site.en}`, ko: `다른 글에서는 ${site.ko}` }
      : { en: 'no other post uses the word', ko: '다른 글에서는 쓴 적 없음' },
    own.length > 0 && inThisPost(post),
  ]);
}

export function guideReason({ path, line, text }: Excerpt): Message {
  const quote = shortened(text, LONGEST_QUOTE);
  return { en: `${path}:${line} says “${quote}”`, ko: `가이드 ${path}:${line} “${quote}”` };
}

export function errorReason({ link, kind, wanted: { text } }: Evidence): Message {
  if (link === 'maker') return { en: `its maker writes ${text}`, ko: `공식 표기는 ${text}` };
  return kind === 'spacing'
    ? { en: `${text} is one word`, ko: `붙여 쓰는 한 단어: ${text}` }
    : { en: `a misspelling of ${text}`, ko: `${text}의 잘못된 표기` };
}

const slipFor = (text: string): Message => ({
  en: `it looks like a slip for ${text}`,
  ko: `${text}의 오타로 보임`,
});

export function slipReason({ wanted: { text, inPost } }: Slip): Message {
  return joined('; ', [slipFor(text), inThisPost(counted(text, inPost))]);
}

export function modelReason(evidence: Evidence, stance: Stance | undefined): Message {
  const { link, wanted } = evidence;
  return joined('; ', [
    stance && guideReason(stance.excerpt),
    (link === 'maker' || link === 'error') && errorReason(evidence),
    link === 'typo' && slipFor(wanted.text),
    habitReason(evidence),
  ]);
}

export function ruleReason(match: RuleMatch): Message {
  if (match.kind === 'keep')
    return { en: `kept by ${match.origin}`, ko: `${match.origin} 규칙에 따라 그대로 둠` };
  const { origin, reason } = match.term;
  const because = reason === undefined ? '' : `: ${reason}`;
  return { en: `rule in ${origin}${because}`, ko: `${origin} 규칙${because}` };
}
