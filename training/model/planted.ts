import { examine } from '../../src/decide/examine.ts';
import { endingOf } from '../../src/terms/hangul/letters.ts';
import { repairTail } from '../../src/terms/hangul/particle.ts';
import type { Post } from '../../src/terms/post.ts';
import type { Example } from './examples.ts';
import { seeded } from './random.ts';
import { knowledgeOf, reader, underGuide } from './sites.ts';

/** The parts of sentences that say nothing of what their word means. There, the site's own sense is the best guess. */
const PLAIN = [
  '|||||먼저|이제|오늘|어제|그래서|결국|다시|처음으로|여기서는|이번에는|지난주에|우리는|다음으로|마지막으로',
  '||||||이|그|새|첫|옛|다른|모든|여러|작은|낡은|두 번째|그런',
  `@를 연다.|@를 살펴본다.|@를 만들었다.|@를 만든다.|@는 꽤 빠르다.|@가 문제였다.|@에 대해 쓴다.|@를 하나 더 둔다.|@도 아직 남아 있다.
@를 바꾸기로 했다.|@가 필요합니다.|@의 역할을 정리해 봅니다.|@는 그대로 두었어요.|@를 자주 쓴다.|@로 해결했다.|@를 다뤘다.|@를 고친다.|@를 고쳤다.
@를 골랐습니다.|@가 없으면 안 된다.|@를 써 봤다.|@와 비교한다.|@는 쓰지 않는다.|@를 함께 사용합니다.|@도 마찬가지다.|@ 하나로 시작한다.
@는 값을 3개 받는다.|@가 결과를 돌려준다.|@ 이야기다.|@를 확인하세요.|@다.|@를 넣었다.|@는 목록을 읽는다.|@가 잘 돈다.|@를 쓴다.|@를 썼다.
@에 적용했다.|@를 지웠다.|@가 있다.|@를 본다.|@가 느리다.|@를 부른다.|@를 추가했습니다.`,
].map((choices) => choices.split(/[|\n]/));

/** How many changes of each kind are planted. */
const PLANTED = {
  'to-english': 700,
  'to-hangul': 220,
  spelling: 260,
  spacing: 60,
  case: 90,
  translation: 100,
};

function sentenceWith(form: string, random: () => number): string {
  const sentence = PLAIN.map((choices) => choices[Math.floor(random() * choices.length)])
    .filter(Boolean)
    .join(' ');
  return sentence.replace(/@([가-힣]*)/, (_, tail: string) => {
    const repair = repairTail(tail, endingOf(form) ?? 'vowel');
    return form + (repair ? repair.to + tail.slice(repair.from.length) : tail);
  });
}

/**
 * Judged changes, planted in a draft on a small site that has settled on the other form. Half keep their own sentence
 * and its label. The others get plain sentences, and some of those drafts drift throughout. Published posts seldom show either.
 * A quarter of the plain ones have no site: only the draft's own majority, or a guide that names the word.
 */
export function plantedExamples(judged: readonly Example[]): Example[] {
  const random = seeded(7);
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  const post = (path: string, form: string, uses: number): Post =>
    reader.readPost({
      path,
      source: Array.from({ length: uses }, () => sentenceWith(form, random)).join('\n\n'),
    });

  function planted({ group, state, label, fault }: Example, isPlain: boolean): Example[] {
    const [written, wanted] = [state.evidence.written.text, state.evidence.wanted.text];
    const [posts, usesEach] = [3 + upTo(10), 1 + upTo(5)];
    const habit = Array.from({ length: posts }, (_, index) => post(`${index}.md`, wanted, usesEach));
    const slips = posts > 7 && random() < 0.3 ? [post('slip.md', written, upTo((posts * usesEach) / 8))] : [];
    const uses = posts > 6 && random() < 0.4 ? upTo(Math.min(30, 0.8 * posts * usesEach)) : upTo(2);
    const draft = isPlain
      ? post('draft.md', written, uses)
      : reader.readPost({ path: 'draft.md', source: state.place.sentence });
    const own = `${post('', wanted, 3 + upTo(7)).source}\n\n${post('', written, 1).source}`;
    const isAlone = isPlain && random() < 0.25;
    const known = isAlone ? knowledgeOf([]) : knowledgeOf([...habit, ...slips]);
    const glossary = `원문,번역,금지\n${state.evidence.term},${wanted},${written}\n`;
    const isNamed = isAlone && random() < 0.4;
    const checked = isAlone && !isNamed ? reader.readPost({ path: 'draft.md', source: own }) : draft;
    return examine(isNamed ? underGuide(known, 'guide.csv', glossary) : known, checked)
      .proposals.filter(
        ({ evidence }) => evidence.written.text === written && evidence.wanted.text === wanted,
      )
      .slice(0, 1)
      .map(({ evidence, place }) => ({
        group,
        source: 'planted',
        state: { evidence, place },
        label,
        fault,
        weight: isPlain ? 2.2 : 0.7,
      }));
  }

  return Object.entries(PLANTED).flatMap(([kind, count]) => {
    const own = judged.filter(
      ({ state: { evidence } }) => evidence.kind === kind && evidence.link !== 'loose',
    );
    const accepted = own.filter(({ label }) => label === 'right');
    const inSentences = own.filter(({ label, fault }) => label === 'right' || fault === 'place');
    const drawn = (pool: readonly Example[]): Example => pool[upTo(pool.length) - 1] as Example;
    return Array.from({ length: count }).flatMap(() => [
      ...planted(drawn(accepted), true),
      ...planted(drawn(inSentences), false),
    ]);
  });
}
