import {
  failedResults,
  modelResults,
  splittingFor,
  textResults,
} from '../../../evaluation/add-metrics';
import { forecastJudge } from '../../../evaluation/forecast/forecast-judge';
import type { Forecast } from '../../../evaluation/forecast/types';
import { judgeResults } from '../../../evaluation/judge-answers';
import { underJudgeCap } from '../../../evaluation/judge-budget';
import { hasOpenQuestions, openAnswers, type OpenAnswer } from '../../../evaluation/open-answers';
import { datedByFirstRequest } from '../../../evaluation/spending';
import type { AnsweredRun, MetricResult, RunResults } from '../../../evaluation/types';
import { LOCAL_MODELS } from '../../../inference/manifest';
import type { VideoInfo } from '../../../media/types';
import { footageName } from '../../../pack/clip';
import { scoreLexical } from '../../../scoring/lexical/score-lexical';
import { metricLabel, metricNames, METRICS, namesOf } from '../../../scoring/metrics/list';
import type { JudgedMetric, Metric, ModelMetric } from '../../../scoring/metrics/metric';
import type {
  LocalModelChoice,
  MetricControl,
  MetricProgress,
} from '../../../scoring/metrics/types';
import { showProgress } from '../caller';
import { headlessMetrics } from '../models/headless-metrics';
import type { Sitting } from './ask-runs';
import { confirmCost } from './confirm-cost';
import type { Workspace } from './workspace';

export type Asked = AnsweredRun & Omit<Sitting, 'results'>;

/** All that a report is made from. */
export async function withMetrics(
  { run, answers, stopped, forecast }: Asked,
  workspace: Workspace,
): Promise<RunResults> {
  // A run that has stopped should say why now, not after a download.
  const signal = stopped || forecast ? AbortSignal.abort() : workspace.pause;
  const metrics = await chosenMetrics({ run, answers }, workspace, signal);
  const interrupted = await workspace.store.interrupted(run.id);
  const dated = run.settings.respondent.kind === 'model' ? datedByFirstRequest(run, answers) : run;
  return { run: dated, answers, metrics, errorLabels: [], ...interrupted };
}

/**
 * One metric's failure is recorded and leaves the others standing. Once `signal` has aborted,
 * nothing is downloaded or paid for, and only stored and lexical scores are given.
 */
async function chosenMetrics(
  answered: AnsweredRun,
  workspace: Workspace,
  signal: AbortSignal,
): Promise<MetricResult[]> {
  const { run } = answered;
  if (!hasOpenQuestions(run)) return [];
  const open = openAnswers(answered);
  const { metrics: names = metricNames('text') } = workspace.flags;
  const results: MetricResult[] = [];

  function compute(metric: Metric, control: MetricControl): Promise<MetricResult[]> {
    switch (metric.needs) {
      case 'text':
        return textResults(metric, open, { splitting: splittingFor(run), scoreLexical });
      case 'model':
        return byLocalModel(metric, open, workspace, control);
      case 'judge':
        return judged(metric, { ...answered, metrics: results }, workspace, control);
    }
  }

  for (const metric of METRICS) {
    const wanted = namesOf(metric).filter((name) => names.includes(name));
    if (!wanted[0]) continue;
    const label = metricLabel(wanted[0]);
    const onProgress = (progress: MetricProgress): void =>
      showProgress(`${label}: ${describe(progress)}`);
    const computed = await compute(metric, { signal, onProgress }).catch((error) =>
      failedResults(metric, signal.aborted ? 'The run stopped before this was computed.' : error),
    );
    results.push(...computed.filter((result) => wanted.includes(result.metric)));
  }
  return results;
}

async function byLocalModel(
  metric: ModelMetric,
  open: OpenAnswer[],
  workspace: Workspace,
  control: MetricControl,
): Promise<MetricResult[]> {
  const { videos } = workspace;
  const infos = new Map<string, VideoInfo>();
  if (metric.seesVideo) {
    const needed = open.map(({ question }) => question.video);
    for (const [id, probe] of await videos.probe(needed, control.signal)) {
      if (probe.kind === 'ok') infos.set(id, probe.info);
    }
    for (const { question } of open) {
      const info = infos.get(question.video);
      if (info) infos.set(footageName(question), info);
    }
  }
  const infoOf = (video: string): VideoInfo | undefined => infos.get(video);
  return modelResults(metric, open, {
    models: headlessMetrics(workspace, infoOf),
    choice: localModelFor(metric, workspace),
    infoOf,
    loadFrames: videos.loadFrames,
    control,
  });
}

function localModelFor(metric: ModelMetric, { flags, pack }: Workspace): LocalModelChoice {
  const { bertscoreModel, precision, device } = flags;
  const listed = LOCAL_MODELS.filter(({ use }) => use === metric.model);
  if (metric.model === 'clip') return { model: listed[0]!.id, device };
  const suited = listed.find(({ language }) => pack.language.toLowerCase().startsWith(language));
  return { model: bertscoreModel ?? (suited ?? listed[0]!).id, precision, device };
}

/** The judge shares the run's cap, and its stored ratings count towards it too. */
async function judged(
  metric: JudgedMetric,
  { run, answers, metrics }: Pick<RunResults, 'run' | 'answers' | 'metrics'>,
  workspace: Workspace,
  control: MetricControl,
): Promise<MetricResult[]> {
  const { askerFor, store, cancel, flags } = workspace;
  const open = openAnswers({ run, answers });
  const judge = { ...workspace.judge!, concurrency: run.settings.concurrency };
  if (!control.signal?.aborted) {
    const forecast = (): Promise<Forecast> =>
      forecastJudge(open, metric.prompt, judge, store.replies);
    await confirmCost('The judge', forecast, workspace);
  }
  const { result } = await underJudgeCap(
    (ask, control) => judgeResults(metric, open, { ...judge, ask }, control),
    {
      maxCostUsd: flags.maxCost ?? null,
      sharedWith: { run, answers, metrics, ...(await store.interrupted(run.id)) },
      askFor(budget) {
        const ask = askerFor(judge, run, budget, 'judge');
        return (request, asking) => ask(request, { pause: asking?.pause, cancel });
      },
    },
    control,
  );
  return result;
}

function describe(progress: MetricProgress): string {
  if (progress.kind === 'preparing') return 'loading the model';
  if (progress.kind === 'scoring') return `${progress.done} of ${progress.total}`;
  const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
  return `downloading, ${megabytes(progress.loadedBytes)} of ${megabytes(progress.totalBytes)} MB`;
}
