import { resolve } from 'node:path';
import { GateError } from '../base/message.ts';
import { CALIBRATION_FILE, loadShippedThreshold } from '../project/calibration-file.ts';
import { loadWrittenWords } from '../evaluate/datasets.ts';
import { findSite } from '../project/site.ts';
import { openForMeasuring } from '../evaluate/site-bench.ts';
import { openModel } from '../project/open-model.ts';
import { readerWith } from '../project/reading.ts';
import { writeStored } from '../project/stored-file.ts';
import { about, readText } from '../project/text-file.ts';
import { calibrate } from '../evaluate/calibrate.ts';
import { labelledWords } from '../evaluate/labelled-words.ts';
import { scoreWords } from '../evaluate/outcomes.ts';
import { parseOwnLabels } from '../evaluate/own-labels.ts';
import { splitPosts } from '../evaluate/split.ts';
import { parseFast } from '../markdown/parse-fast.ts';
import { describeCalibration } from '../evaluate/report/calibration.ts';
import { isMovingAlias } from '../remote/alias.ts';
import { shippedPoint } from '../decide/threshold/calibration.ts';
import type { Command } from './command.ts';

function refuseAlias(name: string): void {
  if (!isMovingAlias(name)) return;
  throw new GateError({
    en: `"${name}" is a moving alias, so no threshold can be bound to it. Name a fixed version in .gate.yml`,
    ko: `"${name}": 가리키는 모델이 바뀌는 별칭에는 임계값을 정할 수 없습니다. .gate.yml에 고정된 버전을 적어 주세요`,
  });
}

export const command: Command = {
  options: { labels: { type: 'string' }, loosen: { type: 'boolean' } },
  takesPositionals: false,
  help: {
    en: `Usage: gate calibrate [options]

Labels words from your own posts, measures the model on them, and writes .gate/calibration.json.

  --labels FILE           Add your own labels: one word a line, then revert or keep
  --loosen                Use your words' threshold even where it is below the shipped one`,
    ko: `사용법: gate calibrate [옵션]

사이트의 글에서 레이블을 만들어 모델을 측정하고 .gate/calibration.json에 저장합니다.

  --labels FILE           직접 붙인 레이블 추가: 한 줄에 낱말 하나, 그 뒤에 revert 또는 keep
  --loosen                사이트에서 검증한 임계값이 기본값보다 낮아도 사용`,
  },
  async run(args, context) {
    const site = await findSite(context.cwd);
    const { model: server, errorBudget } = site.config;
    if (server) refuseAlias(server.name);
    const model = await openModel(server, context);
    const reader = readerWith(parseFast);
    const labelFile = args.value('labels');
    const given =
      labelFile === undefined
        ? undefined
        : parseOwnLabels(
            about(labelFile, () => readText(resolve(context.cwd, labelFile))).source,
            labelFile,
            reader.vocabulary,
          );

    let failures = 0;
    const { name, bench, posts } = await openForMeasuring(site, reader, ({ text }) => {
      failures++;
      context.notify(text);
    });
    const labelled = [
      ...labelledWords(name, bench, splitPosts(posts), given),
      ...(server ? loadWrittenWords() : []),
    ];
    if (!labelled.some((word) => word.label === 'keep')) {
      context.notify({
        en: 'too few posts to label any word, so nothing was written. The shipped threshold applies',
        ko: '글이 적어 레이블을 붙일 낱말이 없으므로 아무것도 저장하지 않았습니다. 기본 임계값을 그대로 씁니다',
      });
      return 2;
    }

    const words = await scoreWords(labelled, model);
    const boundTo = model.identity();
    refuseAlias(boundTo.version ?? '');
    const shipped = server ? undefined : shippedPoint(loadShippedThreshold(), errorBudget);
    const request = { words, boundTo, errorBudget, shipped, mayLoosen: args.flag('loosen') };
    const calibration = calibrate(request);
    await writeStored(site, CALIBRATION_FILE, calibration);
    context.print(describeCalibration(request, calibration, CALIBRATION_FILE.path, context.language));
    return failures > 0 ? 2 : 0;
  },
};
