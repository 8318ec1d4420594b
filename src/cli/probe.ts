import { GateError } from '../base/message.ts';
import { renderResult, renderSummary, runProbes } from '../evaluate/probe/run.ts';
import { readSentences } from '../evaluate/sentences.ts';
import { findSite } from '../project/site.ts';
import { printableLines } from '../report/printable.ts';
import { type Command, textOrJson } from './command.ts';

export const command: Command = {
  options: { format: { type: 'string' } },
  takesPositionals: false,
  help: {
    en: `Usage: gate probe [--format text|json]

Runs six probes against the model server in .gate.yml, and says what each result means.
It makes about 420 requests from shipped sentences, and none from your posts. A failed probe is an error.
`,
    ko: `사용법: gate probe [--format text|json]

.gate.yml에 지정한 모델 서버를 여섯 가지 항목으로 점검하고 결과를 설명합니다.
내장 예문으로 약 420번 요청하며 사이트의 글은 보내지 않습니다. 실패한 항목은 오류로 처리합니다.
`,
  },
  async run(args, { cwd, env, allowedOrigins, language, print }) {
    const format = textOrJson(args);
    const { model } = (await findSite(cwd)).config;
    if (model === undefined) {
      throw new GateError({
        en: 'there is no server to probe. Name one in .gate.yml: model: { url: http://127.0.0.1:8000, name: kev-9b }',
        ko: '점검할 서버가 없습니다. .gate.yml에 다음과 같이 지정하세요: model: { url: http://127.0.0.1:8000, name: kev-9b }',
      });
    }
    const report = await runProbes(model, readSentences(), {
      env,
      allowedOrigins,
      onResult:
        format === 'text' ? (result, index) => print(renderResult(result, index, language)) : undefined,
    });
    const ending = format === 'text' ? renderSummary(report, language) : `${JSON.stringify(report)}\n`;
    print(printableLines(ending));
    return report.results.some(({ verdict }) => verdict === 'fail') ? 1 : 0;
  },
};
