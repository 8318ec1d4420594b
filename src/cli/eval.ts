import { resolve } from 'node:path';
import { readAsset } from '../assets.ts';
import { GateError } from '../base/message.ts';
import { parseConfig } from '../project/config/parse.ts';
import { loadShippedThreshold, operatingPointOf } from '../project/calibration-file.ts';
import { loadWordings } from '../evaluate/datasets.ts';
import { findSite, type Site } from '../project/site.ts';
import { openModel } from '../project/open-model.ts';
import { readerWith } from '../project/reading.ts';
import { about } from '../project/text-file.ts';
import { writeWhole } from '../project/write-file.ts';
import { contrastRate } from '../evaluate/contrast.ts';
import { encodeStoredExcerpt } from '../evaluate/dataset.ts';
import { type Contender, evaluate, type Evaluation, summarizePublished } from '../evaluate/evaluation.ts';
import { contrastPairs } from '../evaluate/wordings.ts';
import { parsePriors } from '../decide/model/priors.ts';
import type { ServerConfig } from '../decide/types.ts';
import { parseFast } from '../markdown/parse-fast.ts';
import { evaluationPage } from '../evaluate/report/page.ts';
import { describeEvaluation } from '../evaluate/report/text.ts';
import { printableLines } from '../report/printable.ts';
import { embeddedModel, PRIORS_FILE } from '../decide/model/embedded.ts';
import { shippedPoint } from '../decide/threshold/calibration.ts';
import { UNCERTIFIED } from '../decide/threshold/operating-point.ts';
import {
  type Arguments,
  badValue,
  type Command,
  type Context,
  type ExitStatus,
  textOrJson,
  wholeNumber,
} from './command.ts';
import { isHeldOut, loadEvalData, WRITTEN } from './eval-data.ts';

const RULES_BASELINE = 'rules/english-first.yml';
/** A server takes one request for each sentence. */
const SERVER_SENTENCES = 3;

function serverOf(option: string): ServerConfig {
  const [, name, url, question = 'noul'] = /^(.+?)@(https?:\/\/[^#]+)(?:#(noul|choice))?$/.exec(option) ?? [];
  if (name === undefined || url === undefined) {
    throw badValue('model', option, {
      en: 'NAME@URL, such as kev-9b@http://127.0.0.1:8000',
      ko: '이름@URL(예: kev-9b@http://127.0.0.1:8000)',
    });
  }
  return { name, url, question: question as ServerConfig['question'] };
}

async function serversIn(site: Site, args: Arguments, context: Context): Promise<Contender[]> {
  const servers: Contender[] = [];
  if (site.config.model) {
    const model = await openModel(site.config.model, context);
    servers.push({ model, operatingPoint: operatingPointOf(site, model, context.notify) });
  }
  for (const server of args.values('model').map(serverOf)) {
    servers.push({ model: await openModel(server, context), operatingPoint: () => UNCERTIFIED });
  }
  return servers;
}

async function measure(args: Arguments, context: Context): Promise<Evaluation> {
  const site = await findSite(context.cwd);
  const servers = await serversIn(site, args, context);
  const [name = servers.length > 0 ? WRITTEN : 'held-out', extra] = args.positionals;
  if (extra !== undefined)
    throw new GateError({
      en: 'gate eval takes one dataset or folder',
      ko: '데이터셋이나 폴더를 하나만 적어 주세요',
    });
  if (servers.length > 0 && isHeldOut(name)) {
    throw new GateError({
      en: `${name} holds no sentences, and a server needs them. Use "sentences" or a folder`,
      ko: `${name} 데이터에는 서버에 보낼 문장이 없습니다. sentences나 폴더를 지정해 주세요`,
    });
  }

  const model = embeddedModel(context.env);
  const shipped = shippedPoint(loadShippedThreshold(), site.config.errorBudget);
  const isOwnSite = site.config.model === undefined && resolve(site.cwd, name) === site.root;
  const embedded = {
    model,
    operatingPoint: isOwnSite ? operatingPointOf(site, model, context.notify) : (): typeof shipped => shipped,
  };
  const data = await loadEvalData(name, readerWith(parseFast), embedded, context);
  if (data.words.length === 0) {
    throw new GateError({
      en: `${name}: too few Korean posts to label any word`,
      ko: `${name}: 한국어 글이 적어 레이블을 붙일 낱말이 없습니다`,
    });
  }

  const limit = wholeNumber(args, 'sentences') ?? (servers.length > 0 ? SERVER_SENTENCES : 0);
  const words =
    limit > 0 ? data.words.map((word) => ({ ...word, uses: word.uses.slice(0, limit) })) : data.words;
  const banned = new Set(
    parseConfig(readAsset(RULES_BASELINE), RULES_BASELINE).terms.flatMap((term) => term.not),
  );
  const first = isHeldOut(name)
    ? { ...embedded, model: embeddedModel(context.env, encodeStoredExcerpt) }
    : embedded;
  return {
    ...(await evaluate(name, words, [first, ...servers], {
      banned,
      priors: parsePriors(readAsset(PRIORS_FILE)),
    })),
    contrastPairs: await contrastRate([...contrastPairs(loadWordings(), 'test')], {
      model,
      point: shipped,
      parse: parseFast,
    }),
    published: data.published && summarizePublished(data.published),
  };
}

async function run(args: Arguments, context: Context): Promise<ExitStatus> {
  const format = textOrJson(args);
  const page = args.value('report');
  // Keeps a slip such as `--report post.md` from overwriting a post.
  if (page !== undefined && !/\.html?$/i.test(page))
    throw badValue('report', page, { en: 'an .html file', ko: '.html 파일' });

  const evaluation = await measure(args, context);
  const json = (): string =>
    JSON.stringify(evaluation, (key, value: unknown) => (key === 'curve' ? undefined : value));
  context.print(
    format === 'json' ? `${printableLines(json())}\n` : describeEvaluation(evaluation, context.language),
  );
  if (page !== undefined)
    about(page, () => writeWhole(resolve(context.cwd, page), evaluationPage(evaluation, context.language)));
  return 0;
}

export const command: Command = {
  options: {
    model: { type: 'string', multiple: true },
    sentences: { type: 'string' },
    report: { type: 'string' },
    format: { type: 'string' },
  },
  takesPositionals: true,
  help: {
    en: `Usage: gate eval [DATA] [options]

Measures the embedded model, and any server in .gate.yml, beside four baselines. DATA is one of:
  held-out                The shipped certification sites (the default)
  five-posts              The same sites, with the habit of five posts
  sentences               The shipped sentences (the default with a server)
  FOLDER                  A repository, such as . or a corpus with a manifest.tsv

  --model NAME@URL        Compare this server too; add #choice for that question. May be repeated
  --sentences N           Sentences for each word; 0 is all (default: all, or 3 with a server)
  --report FILE.html      Also write a page with the diagrams and the worst mistakes
  --format FORMAT         text or json`,
    ko: `사용법: gate eval [데이터] [옵션]

내장 모델과 .gate.yml의 서버를 네 가지 기준선과 나란히 측정합니다. 데이터:
  held-out                패키지에 든 검증용 저장소(기본값)
  five-posts              같은 저장소, 글 다섯 편의 습관만 사용
  sentences               패키지에 든 문장(서버가 있을 때의 기본값)
  폴더                    저장소(예: .) 또는 manifest.tsv가 있는 말뭉치

  --model NAME@URL        이 서버도 비교. choice 질문은 끝에 #choice. 여러 번 쓸 수 있음
  --sentences N           낱말당 문장 수. 0은 전부(기본값: 전부, 서버가 있으면 3)
  --report FILE.html      도표와 가장 큰 실수를 담은 페이지도 저장
  --format FORMAT         text 또는 json`,
  },
  run,
};
