import { type Message, plural } from '../base/message.ts';
import type { Excerpt } from '../style/guides/types.ts';
import type { RuleMatch } from '../style/rules/types.ts';
import type { Evidence, Tally } from '../decide/state/types.ts';
import type { Verdict } from '../decide/threshold/verdict.ts';

const LONGEST_QUOTE = 120;

function joined(parts: readonly Message[]): Message {
  return { en: parts.map((part) => part.en).join('; '), ko: parts.map((part) => part.ko).join('; ') };
}

function counted(spelling: string, { uses, files }: Tally): Message {
  return {
    en: `${spelling} ${plural(uses, 'time')}${uses > 0 ? ` (${plural(files, 'post')})` : ''}`,
    ko: `${spelling} ${uses}회${uses > 0 ? `(글 ${files}편)` : ''}`,
  };
}

export function habitReason({ word, habit, englishInPost }: Evidence): Message {
  const english = counted(word.english, habit.english);
  const hangul = counted(word.hangul, habit.hangul);
  const site: Message =
    habit.english.uses + habit.hangul.uses === 0
      ? { en: 'no other post here uses the word', ko: '이 저장소의 다른 글에는 없는 낱말' }
      : {
          en: `this repository writes ${english.en}, ${hangul.en}`,
          ko: `이 저장소는 ${english.ko}, ${hangul.ko}`,
        };
  if (englishInPost === 0) return site;
  return joined([
    site,
    {
      en: `this post writes ${word.english} ${plural(englishInPost, 'time')}`,
      ko: `이 글은 ${word.english} ${englishInPost}회`,
    },
  ]);
}

export function guideReason({ path, line, text }: Excerpt): Message {
  const characters = [...text.slice(0, 2 * LONGEST_QUOTE)];
  const quote = characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : text;
  return { en: `${path}:${line} says “${quote}”`, ko: `가이드 ${path}:${line} “${quote}”` };
}

/** What speaks for a word that the site has never written in English. */
function hint({ word, habit }: Evidence): Message {
  const indirect = habit.relatedEnglish + habit.inPhrases + habit.inCode;
  return indirect > 0
    ? {
        en: `${word.english} or a related word appears here in English ${plural(indirect, 'time')}, code included`,
        ko: `${word.english} 및 관련 낱말은 영어로 ${indirect}회(코드 포함)`,
      }
    : {
        en: 'the model expects such a word in English',
        ko: '모델은 이런 낱말을 영어로 쓴다고 봄',
      };
}

export function modelReason(
  evidence: Evidence,
  { ruling, isKept }: Verdict,
  rivals: readonly string[],
): Message {
  const parts = [habitReason(evidence)];
  if (ruling) parts.unshift(guideReason(ruling.excerpt));
  else if (!isKept && evidence.habit.english.uses + evidence.englishInPost === 0) parts.push(hint(evidence));
  if (rivals.length > 0)
    parts.push({ en: `it may also be ${rivals.join(', ')}`, ko: `다른 원어: ${rivals.join(', ')}` });
  return joined(parts);
}

export function ruleReason(match: RuleMatch): Message {
  if (match.kind === 'keep') return { en: `kept by ${match.origin}`, ko: `${match.origin} 규칙에 따라 유지` };
  const { origin, reason } = match.term;
  const because = reason === undefined ? '' : `: ${reason}`;
  return { en: `rule in ${origin}${because}`, ko: `${origin} 규칙${because}` };
}
