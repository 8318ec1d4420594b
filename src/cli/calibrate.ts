import { resolve } from 'node:path';
import { GateError } from '../base/message.ts';
import { calibratedPoint } from '../decide/threshold/calibration.ts';
import type { OperatingPoint } from '../decide/threshold/operating-point.ts';
import { calibrate, decidesNothing, harmBound, openPoint, parseOwnLabels } from '../evaluate/calibrate.ts';
import { actionsOf } from '../evaluate/evaluation.ts';
import { merged, type Results } from '../evaluate/outcome.ts';
import { plantedBench } from '../evaluate/planted.ts';
import { describeCalibration } from '../evaluate/report/calibration.ts';
import { sentencesBench } from '../evaluate/sentences.ts';
import { openOwnSite } from '../evaluate/sites.ts';
import { CALIBRATION_FILE } from '../project/calibration-file.ts';
import { openModel } from '../project/open-model.ts';
import { findSite } from '../project/site.ts';
import { writeStored } from '../project/stored-file.ts';
import { about, readText } from '../project/text-file.ts';
import { isMovingAlias } from '../remote/connect.ts';
import { printable } from '../report/printable.ts';
import { loadLexicon } from '../runtime/embedded.ts';
import type { Command } from './command.ts';

function refuseAlias(name: string): void {
  if (!isMovingAlias(name)) return;
  throw new GateError({
    en: `"${name}" is a moving alias, so no threshold can be bound to it. Name a fixed version in .gate.yml`,
    ko: `"${name}": 가리키는 모델이 바뀔 수 있는 별칭이라 임계값을 정할 수 없습니다. .gate.yml에 고정 버전을 적으세요`,
  });
}

export const command: Command = {
  options: { labels: { type: 'string' }, loosen: { type: 'boolean' } },
  takesPositionals: false,
  help: {
    en: `Usage: gate calibrate [options]

Plants drift in copies of your posts, measures the model on them, and writes .gate/calibration.json.

  --labels FILE           Add your own labels: one word a line, then revert or keep
  --loosen                Use your words' threshold even where it is below the shipped one`,
    ko: `사용법: gate calibrate [옵션]

글의 사본에서 표기를 일부러 바꾼 뒤 모델이 얼마나 바로잡는지 측정하고,
결과를 .gate/calibration.json에 저장합니다.

  --labels FILE           직접 붙인 레이블 추가: 줄마다 단어 하나와 revert 또는 keep
  --loosen                사이트에서 검증한 임계값이 기본값보다 낮아도 사용`,
  },
  async run(args, context) {
    const site = await findSite(context.cwd);
    const { model: server, errorBudget } = site.config;
    if (server) refuseAlias(server.name);
    const { model, operatingPoint } = await openModel(server, errorBudget, {
      ...context,
      takesFingerprint: true,
    });
    const labelFile = args.value('labels');
    const given =
      labelFile === undefined
        ? undefined
        : parseOwnLabels(
            about(labelFile, () => readText(resolve(context.cwd, labelFile))).source,
            labelFile,
            loadLexicon(),
          );

    let failures = 0;
    const opened = await openOwnSite(site, context.notify, ({ text }) => {
      failures++;
      context.notify(text);
    });
    const benches = [plantedBench(opened, { sentences: 0, given }), ...(server ? [sentencesBench()] : [])];
    const { settled } = operatingPoint();
    async function resultsAt(point: OperatingPoint): Promise<Results> {
      const results: Results[] = [];
      for (const bench of benches)
        results.push(await bench.run({ model, operatingPoint: () => ({ ...point, settled }) }));
      return merged(results);
    }

    const shipped = server ? undefined : operatingPoint();
    const mayLoosen = args.flag('loosen');
    const open = await resultsAt(openPoint(shipped, mayLoosen));
    if (open.keepWords === 0) {
      context.notify({
        en: 'too few posts to label any word, so nothing was written. The shipped threshold applies',
        ko: '글이 너무 적어 측정할 단어가 없습니다. 아무것도 저장하지 않았으며, 기본 임계값을 그대로 씁니다',
      });
      return 2;
    }
    const boundTo = model.identity();
    refuseAlias(boundTo.version ?? '');
    let choice = calibrate({ ...open, errorBudget, shipped, mayLoosen });
    // With no certificate of the site's, only harm at the shipped thresholds is a reason to raise them.
    if (shipped && mayLoosen && choice.basis !== 'site')
      choice = calibrate({
        ...(await resultsAt(openPoint(shipped, false))),
        errorBudget,
        shipped,
        mayLoosen: false,
      });
    const point = calibratedPoint(choice, operatingPoint());
    const after = await resultsAt(point);
    const { count: harmed, total: keepWords } = actionsOf(after).harmed;
    const calibration = {
      boundTo,
      ...choice,
      errorBudget,
      keepWords,
      harmed,
      bound: harmBound(harmed, keepWords),
    };
    const lines = describeCalibration({
      calibration,
      point,
      after,
      before: shipped?.fix ? await resultsAt(shipped) : undefined,
      isUseless: server !== undefined && decidesNothing(open.outcomes),
      escalation: model.escalation?.(),
    });
    await writeStored(site, CALIBRATION_FILE, calibration);
    context.print(lines.map((line) => `${printable(line[context.language])}\n`).join(''));
    return failures > 0 ? 2 : 0;
  },
};
