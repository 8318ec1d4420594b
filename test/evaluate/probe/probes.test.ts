import { describe, expect, it } from 'vitest';
import { renderResult, renderSummary, runProbes } from '../../../src/evaluate/probe/run.ts';
import { readSentences } from '../../../src/evaluate/sentences.ts';
import { describeState } from '../../../src/remote/describe-state.ts';
import { believing, faults, formIn, startMock } from '../../remote/mock.ts';

const all = readSentences();
const withLabel = (wanted, count) => all.filter(({ label }) => label === wanted).slice(0, count);
const examples = [...withLabel('right', 10), ...withLabel('unwanted', 20)];
const labels = new Map(examples.map(({ state, label }) => [describeState(state), label]));

/** Knows the labels, and follows a clue. */
function knowing(right, unwanted) {
  return (text) => {
    if (text.includes('always writes')) return text.includes(`always writes "${formIn(text)}"`) ? 0.1 : 0.9;
    return { right, unwanted }[labels.get(text)] ?? 0.5;
  };
}

const sound = believing(knowing(0.95, 0.05));
const optionsOf = ({ question }) => Object.keys(question.criteria ?? {});

/** The clock moves only when the mock works. */
async function probe({ decide = sound, perQuestion = 2, question = 'noul', ...options } = {}) {
  let clock = 0;
  const timed = (asked) => {
    clock += perQuestion + (asked.question === asked.questions[0] ? 50 : 0);
    return decide(asked);
  };
  const mock = await startMock({ decide: timed, ...options });
  const config = { url: mock.url, name: 'kev-9b', question };
  const report = await runProbes(config, examples, { env: {}, allowedOrigins: [], now: () => clock });
  const notPassed = report.results.filter(({ verdict }) => verdict !== 'pass');
  return {
    report,
    mock,
    notPassed: Object.fromEntries(notPassed.map(({ id, verdict }) => [id, verdict])),
    result: (id) => report.results.find((result) => result.id === id),
  };
}

/** Reads the questions that `visible` picks as if they were part of the state. */
const leaking = (visible) => (asked) => {
  const seen = visible(asked.questions, asked.questions.indexOf(asked.question));
  return sound({ ...asked, state: [asked.state, ...seen.map((each) => each.instructions)].join('\n') });
};

const reweighing = (applies, change) => (asked) => (applies(asked) ? change(sound(asked)) : sound(asked));
const isReversed = ({ state, question }) =>
  !!question.criteria && formIn(question.criteria.form1) !== formIn(state);
const hasThird = (asked) => optionsOf(asked).length === 3;

describe('a sound model', () => {
  it.each(['noul', 'choice'])('passes every probe when asked a %s', async (question) => {
    const { report, mock, notPassed } = await probe({ question });
    expect(report.results.map(({ id }) => id).join()).toBe(
      'scaling,isolation,third-option,order,calibration,coherence',
    );
    expect(notPassed).toEqual({});
    expect([report.requests, mock.requests.length]).toEqual([127, 127]);
  });

  it('passes with the rounding and noise of a real server', async () => {
    let calls = 0;
    const noisy = (state) => Number((knowing(0.95, 0.05)(state) + ((calls++ % 3) - 1) / 100).toFixed(2));
    expect((await probe({ decide: believing(noisy) })).notPassed).toEqual({});
  });
});

describe('each probe catches a model built to fail it, and no other does', () => {
  it.each([
    ['scaling', 'rereads the state', { perQuestion: 50 }, { one: 100, four: 250, sixteen: 850, growth: 8.5 }],
    [
      'isolation',
      'sees earlier questions',
      { decide: leaking((questions, index) => questions.slice(0, index)) },
      { inState: 0.8, inNeighbour: 0.8 },
    ],
    [
      'isolation',
      'sees later questions',
      { decide: leaking((questions, index) => questions.slice(index + 1)) },
      { inState: 0.8, inNeighbour: 0.8 },
    ],
    [
      'third-option',
      'evens out the first two',
      { decide: reweighing(hasThird, (weights) => ({ ...weights, form1: 1, form2: 1 })) },
      { meanGap: 0.45, words: 16 },
    ],
    [
      'third-option',
      'picks the third',
      { decide: reweighing(hasThird, (weights) => ({ ...weights, form3: 99 })) },
      { words: 0 },
    ],
    [
      'order',
      'favours the written form when it comes last',
      {
        decide: reweighing(isReversed, () => ({ form1: 0.05, form2: 0.95 })),
      },
      { meanGap: 0.45, largestGap: 0.9, flips: 8 },
    ],
    [
      'calibration',
      'is timid',
      { decide: believing(knowing(0.7, 0.3)) },
      { error: 0.3, brier: 0.09, right: 30 },
    ],
    [
      'calibration',
      'is sure and wrong',
      { decide: believing(knowing(0.05, 0.95)) },
      { error: 0.95, right: 0, majority: 20 },
    ],
    [
      'coherence',
      'says yes to the written form too',
      {
        decide: reweighing(
          ({ state, question }) => formIn(question.instructions) === formIn(state),
          () => 0.95,
        ),
      },
      { meanSumGap: 0.45, meanKindGap: 0 },
    ],
    [
      'coherence',
      'answers a choice otherwise',
      { decide: (asked) => (optionsOf(asked).length > 0 ? believing(knowing(0.7, 0.3)) : sound)(asked) },
      { meanSumGap: 0, meanKindGap: 0.25 },
    ],
  ])('%s: %s', async (id, _, options, figures) => {
    const { notPassed, result } = await probe(options);
    expect(notPassed).toEqual({ [id]: 'fail' });
    const close = Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 6)]);
    expect(result(id).figures).toMatchObject(Object.fromEntries(close));
  });

  it('order: one word that flips is enough', async () => {
    const text = describeState(examples[0].state);
    const applies = (asked) => asked.state === text && isReversed(asked);
    const { notPassed, result } = await probe({
      decide: reweighing(applies, () => ({ form1: 4, form2: 6 })),
    });
    expect(notPassed).toEqual({ order: 'fail' });
    expect(result('order').figures.meanGap).toBeLessThan(0.05);
  });
});

it.each([0.88, 1 / 3])('gives no credit to a model that always says %f', async (belief) => {
  const { notPassed, result } = await probe({ decide: believing(() => belief) });
  expect(notPassed).toEqual({
    isolation: 'inconclusive',
    'third-option': 'inconclusive',
    order: 'inconclusive',
    calibration: 'fail',
    coherence: 'inconclusive',
  });
  expect(result('calibration').meaning.en).toMatch(/^The model gives one answer to every word/);
});

it.each([
  [{ fault: (index) => index > 40 && faults.html }, 'The reply is not JSON'],
  [{ version: (index) => (index > 40 ? 'v2' : 'v1') }, 'changed during the run, from "v1" to "v2"'],
])('gives no verdicts on a server that breaks midway (%#)', async (options, message) => {
  await expect(probe(options)).rejects.toThrow(message);
});

it('renders results in both languages', async () => {
  const { report, mock } = await probe({ perQuestion: 50 });
  expect(renderResult(report.results[3], 3, 'en')).toBe(
    '4. Options reordered: pass\n' +
      '   P(change) moved by 0.00 on average, 0.00 at most; the answer flipped on 0 of 16 words.\n' +
      '   The answer follows what the options say, not where they stand.\n\n',
  );
  expect(renderResult(report.results[0], 0, 'ko')).toMatch(
    /^1\. 같은 state에 질문 수 늘리기: 실패\n {3}질문 1개에 100ms, 4개에 250ms, 16개에 850ms가 걸렸습니다\(8\.5배\)/,
  );
  expect(renderSummary(report, 'en')).toBe(
    `mock-1 at ${mock.url}: 5 passed, 1 failed, 0 inconclusive (127 requests).\n`,
  );
});
