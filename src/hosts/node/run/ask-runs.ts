import { countOf } from '../../../base/wording';
import { formatSpending } from '../../../evaluation/cost';
import { Evaluation, type Ending, type EvaluationEvent } from '../../../evaluation/evaluation';
import type { Cut } from '../../../evaluation/forecast/fit-cap';
import { forecastRuns, type RunToForecast } from '../../../evaluation/forecast/forecast-runs';
import { pilotOrAll } from '../../../evaluation/forecast/pilot';
import type { Forecast } from '../../../evaluation/forecast/types';
import type { Host } from '../../../evaluation/host';
import type { SearchVideo } from '../../../evaluation/job';
import { runVideo } from '../../../evaluation/neighbours';
import type { AnsweredRun, Run } from '../../../evaluation/types';
import { retrieve } from '../../../retrieval/retrieve';
import { caller, tell, tellList } from '../caller';
import { headlessSources, showIndexing } from '../models/retrieval-sources';
import type { Account } from './choose-model';
import { confirmCost } from './confirm-cost';
import { forecastLines } from './forecast-lines';
import type { RetrievalChoice } from './retrieval-flags';
import { storeFolder, type Workspace } from './workspace';

export interface RunToAsk {
  run: Run;
  account: Account;
}

export interface AskingOptions extends Pick<Host, 'checkVideos'> {
  /** For the methods that have chains. */
  retrieval?: RetrievalChoice;
  /** The same runs after a cut, for the offer of what fits the cap. */
  runsWith?: (cut: Cut) => Run[];
}

export interface Sitting {
  results: AnsweredRun[];
  /** Why not every question was put. */
  stopped?: string;
  /** Under `--forecast`, which sends nothing. */
  forecast?: string;
}

/** Takes what the store has, then asks for the rest, of one run or of an experiment's conditions. */
export async function askRuns(
  runs: RunToAsk[],
  { retrieval, runsWith, checkVideos }: AskingOptions,
  workspace: Workspace,
): Promise<Sitting> {
  const { flags, store, videos, askerFor, pause, cancel } = workspace;
  const { maxCost: maxCostUsd, pilot } = flags;
  const { loadFrames, loadMedia } = videos;
  const accountOf = ({ id }: Run): Account => runs.find(({ run }) => run.id === id)!.account;
  const searchOf = retrieval && chainSearch(retrieval, workspace);
  const host: Host = {
    askFor: (run, { budget }) => askerFor(accountOf(run), run, budget),
    videosOf: (run) => ({ loadFrames, loadMedia, searchVideo: searchOf?.(run) }),
    interrupted: (runId) => store.interrupted(runId),
    checkVideos,
    fetchedVideos: videos.fetched,
  };
  const conditions = runs.map(({ run }) => ({ run, answers: [] }));
  const evaluation = new Evaluation(conditions, host, { onEvent: eventTeller(runs, maxCostUsd) });
  await evaluation.takeStored((run) => accountOf(run).earlierLimits ?? []);
  const { settled, total } = evaluation.counts;
  if (settled) tell(`The store has replies to ${settled} of ${countOf(total, 'question')}.`);

  const planned = (): RunToForecast[] =>
    evaluation.results.map((each) => ({ ...each, price: accountOf(each.run).price }));
  async function forecast(): Promise<{ total: Forecast; lines: string[] }> {
    const { total } = await forecastRuns(planned());
    const cap = { maxCostUsd, spentUsd: await evaluation.spentUsd(), runsWith };
    return { total, lines: await forecastLines(planned(), total, cap) };
  }
  const ahead = await forecast();
  if (flags.forecast) {
    const text = ahead.lines.join('\n') || 'Nothing is left to ask.';
    return { results: evaluation.results, forecast: text };
  }
  tellList(ahead.lines);
  if (pilot) await confirmCost('The pilot', () => forecastPilots(planned()), workspace);
  else await confirmCost('The work', () => ahead.total, workspace);

  // A script cannot answer a pause, and whoever set a limit has already thought about it.
  const goOnWhenCutOff = !caller()?.confirm || !!(flags.maxTokens || flags.retryCutOff);
  const end = await evaluation.ask(pilot ? 'pilot' : 'all', { pause, cancel, goOnWhenCutOff });
  if (end.secondTryFailure) {
    tell(`warning: A cut-off reply stands, as asking again failed: ${end.secondTryFailure}`);
  }
  if (end.kind === 'piloted') {
    const rest = await forecast();
    tellList(rest.lines.map((line) => line.replace(/^Forecast/, 'Forecast for the rest')));
  }
  const noun = runs[0]!.run.experiment ? 'experiment' : 'run';
  return { results: evaluation.results, stopped: whyStopped(end, noun) };
}

async function forecastPilots(runs: RunToForecast[]): Promise<Forecast> {
  const pilots = runs.map((each) => ({
    ...each,
    run: { ...each.run, questions: pilotOrAll(each.run) },
  }));
  return (await forecastRuns(pilots)).total;
}

function eventTeller(runs: RunToAsk[], maxCostUsd?: number): (event: EvaluationEvent) => void {
  const isPriced = runs.every(({ account }) => account.price);
  let settledBefore: number | undefined;
  let hasWarned = false;
  return (event) => {
    if (event.kind === 'cut-off' && !hasWarned) {
      hasWarned = true;
      const limit = runs[0]!.run.experiment ? 'the output limit' : `${event.maxTokens} tokens`;
      tell(`warning: The first replies are being cut off at ${limit}. The run goes on.`);
    } else if (event.kind === 'progress') {
      const { settled, total, failed, cost } = event;
      if (settled === (settledBefore ??= settled)) return;
      settledBefore = settled;
      const spent = isPriced ? `, ${formatSpending(cost, maxCostUsd ?? null)}` : '';
      const text = `Asking: ${settled} of ${total}${failed ? `, ${failed} failed` : ''}${spent}`;
      caller()?.hear({ kind: 'progress', text, settled, total, failed, costUsd: cost.knownUsd });
    }
  };
}

function whyStopped(end: Ending, noun: 'run' | 'experiment'): string | undefined {
  switch (end.kind) {
    case 'finished':
      return undefined;
    case 'piloted':
      return `The pilot is done, and its answers count. Leave out --pilot to finish the ${noun}.`;
    case 'paused':
      return `The ${noun} was interrupted.`;
    case 'cut-off':
      return `The ${noun} is paused, because the first replies were cut off at the output limit.`;
    default:
      return `The ${noun} stopped: ${end.message}`;
  }
}

function chainSearch(
  choice: RetrievalChoice,
  { pack, files, flags, browser, videos }: Workspace,
): (run: Run) => SearchVideo {
  const sources = headlessSources({ browser, files, store: storeFolder(flags) }, choice);
  const fileOf = new Map(pack.videos.map(({ id, file }) => [id, file]));
  return (run) =>
    async (video, { query, settings, ...allowed }, signal) => {
      const [file, { info }] = [fileOf.get(video), runVideo(run, video)];
      if (file?.kind !== 'found' || !info) throw new Error(`The video "${video}" is missing.`);
      await videos.fetch(video, signal);
      const searched = { location: file.location, info, ...allowed };
      return retrieve(sources, searched, query, settings, { signal, onProgress: showIndexing });
    };
}
