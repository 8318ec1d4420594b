import { GateError } from '../base/message.ts';
import { noulOf, type Prompt } from './questions.ts';

const ALIAS_WORD = /(?<![a-z\d])(latest|preview|nightly|current|default|stable|auto)(?![a-z\d])/i;

/** A name such as `jev-latest`, which will mean another model one day. */
export function isMovingAlias(name: string): boolean {
  return ALIAS_WORD.test(name);
}

/** Answers from two versions measure neither of them. */
export function requireSameVersion(known: string | undefined, version: string): void {
  if (known === undefined || known === version) return;
  throw new GateError({
    en: `The model changed during the run, from "${known}" to "${version}". Run again, and pin a version in model.name.`,
    ko: `실행 도중에 모델이 바뀌었습니다("${known}" → "${version}"). model.name에 버전을 고정하고 다시 실행하세요.`,
  });
}

/**
 * Laya picks a checkpoint by each state's script, or takes `laya` for the English one, which cannot read Korean.
 * Its reply says which it picked. From then on the multilingual one is named, unless the user named another.
 */
export function pinnedName(name: string, checkpoint: string | undefined): string {
  const isChosen = /^(?:en|english)$/i.test(name.trim());
  return !isChosen && (checkpoint === 'english' || checkpoint === 'multilingual') ? 'multilingual' : name;
}

/**
 * Kev echoes the name that it is given and Laya's is a constant, so only answers can tell one set of weights from
 * another. These cases have no clear answer, and so are where two models differ most.
 */
export const FINGERPRINT: readonly Prompt[] = (
  [
    ['캐시', 'cache', '만료된 캐시를 먼저 지운다.'],
    ['thread', '스레드', '어제 올라온 thread를 끝까지 읽었다.'],
    ['유저', '사용자', '게임 유저들이 밤새 접속했다.'],
  ] as const
).map(([written, wanted, sentence]) => ({
  state: `A Korean site writes "${written}" in 3 posts and "${wanted}" in 4.\nDraft sentence: "${sentence}"`,
  question: noulOf(written, wanted),
}));
