import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { countOf } from '../base/wording';
import { askingOrder } from '../evaluation/asking-order';
import { otherQuestions, type SavedExperiment } from '../evaluation/experiments/experiment-file';
import { conditionSettings, experimentOf } from '../evaluation/experiments/plan-experiment';
import { planWithCut } from '../evaluation/experiments/revise-plan';
import type { Condition, ExperimentPlan } from '../evaluation/experiments/types';
import type { Cut } from '../evaluation/forecast/fit-cap';
import { videosShown } from '../evaluation/neighbours';
import { questionsInSplit } from '../evaluation/select-questions';
import { opensVideo } from '../evaluation/settings';
import { datedByFirstRequest } from '../evaluation/spending';
import type { Run, RunResults } from '../evaluation/types';
import { withChecks } from '../evaluation/unchecked-videos';
import { tell, tellList } from '../hosts/node/caller';
import { UsageError } from '../hosts/node/errors';
import { loadPack, requireQuestions } from '../hosts/node/load-pack';
import { sampleFolder } from '../hosts/node/loopback-server';
import { askRuns } from '../hosts/node/run/ask-runs';
import { chainSearch } from '../hosts/node/run/chain-search';
import { firstCheck, mayStartEarly } from '../hosts/node/run/early-start';
import type { RunFlags } from '../hosts/node/run/flags';
import { checksFor } from '../hosts/node/run/late-fetch';
import { chooseMetrics } from '../hosts/node/run/metric-choice';
import {
  conditionFolders,
  folderFor,
  isFinished,
  refuseToReplace,
  requireRunFolder,
} from '../hosts/node/run/output-folder';
import { outputLimits } from '../hosts/node/run/run-settings';
import { withMetrics } from '../hosts/node/run/text-metrics';
import { inWorkspace, packOptions } from '../hosts/node/run/workspace';
import { writeFiles, writeRunFiles } from '../hosts/node/run/write-files';
import { hashOf } from '../hosts/node/store/folder-store';
import type { Price } from '../providers/prices';
import { buildReport } from '../reports/build-report';
import type { ConditionReport } from '../reports/experiments/results';
import { fileStem } from '../reports/file-stem';
import { EXIT, type ExitCode } from './exit-codes';
import { experimentAccounts, experimentRetrieval } from './experiment-accounts';
import type { Design } from './experiment-design';
import { announceConditions, isResultFile, printResults, resultFiles } from './experiment-output';
import { watchInterrupts } from './interrupts';
import { print, someoneIsWatching } from './terminal';

const SIGN_OF_A_PACK = /^(pack\.json|questions?\..+|videos|.+\.(mp4|mov|webm|mkv))$/i;

export async function experimentCommand(
  paths: string[],
  saved: Design,
  given: RunFlags,
): Promise<ExitCode> {
  const { path: file, conditionsOf, diagnosedId } = saved;
  const flags = { ...given, maxCost: given.maxCost ?? saved.plan.common.maxCostUsd ?? undefined };
  const { models, accounts } = await experimentAccounts(saved.plan.models, flags);
  const limits = models.map(({ settings }) => outputLimits(settings.maxTokens, flags));
  const retrieval = await experimentRetrieval(saved.plan, flags);
  const plan = withFlags(saved.plan, flags);
  plan.common.retrieval = retrieval?.settings ?? plan.common.retrieval;
  plan.models = models.map((model, at) => ({
    ...model,
    settings: { ...model.settings, maxTokens: limits[at]!.at(-1)! },
  }));

  const packPaths = paths.length ? paths : [await packBeside(file, saved)];
  const loaded = await loadPack(packPaths, packOptions(flags, file));
  const { pack } = loaded;
  requireQuestions(pack, flags.skipErrors);
  const metrics = await chooseMetrics(pack, flags, undefined);

  return inWorkspace(loaded, flags, watchInterrupts(), async (workspace) => {
    const asked = questionsInSplit(pack, plan.common.split).map(({ video }) => video);
    const needed = conditionSettings(plan).flatMap((settings) => {
      const shown = videosShown(pack.series, asked, settings);
      return pack.videos.flatMap((video) =>
        shown.has(video.id) && (opensVideo(settings, video) || saved.transcripts.size)
          ? video.id
          : [],
      );
    });
    const identity = {
      id: identityOf(plan, diagnosedId ?? pack.questions),
      createdAtMs: Date.now(),
    };
    const unchecked = {
      packId: identity.id,
      pack,
      probes: new Map(),
      transcripts: saved.transcripts,
    };
    const priceOf = (condition: number, of: Condition[]): Price | null =>
      accounts[Math.floor((condition * models.length) / of.length)]!.price;
    // A sample is drawn from the videos that decode, and transcripts are found by fingerprint.
    const needsChecks = plan.common.limit !== null || saved.transcripts.size || diagnosedId;
    const drafts = (
      diagnosedId || (needsChecks && !pack.origins) ? [] : conditionsOf(unchecked, plan, identity)
    ).flatMap(({ run, problem }, at, all) => (problem ? [] : [{ run, price: priceOf(at, all) }]));
    const runs = drafts.map(({ run }) => run);
    const order = runs.length
      ? askingOrder(runs.map((run) => ({ run, questions: run.questions })))
      : [];
    const isNeeded = new Set(needed);
    // Of a pack on the web, only what the sample asks about is fetched.
    const drawn = new Set(
      saved.diagnosedVideos ?? runs.flatMap(({ videos }) => videos.map(({ id }) => id)),
    );
    const others = pack.origins ? needed.filter((video) => drawn.has(video)) : needed;
    const inOrder = [...order.filter((video) => isNeeded.has(video)), ...others];
    const mayWait = saved.transcripts.size ? [] : runs;
    const checks = await checksFor(mayWait, inOrder, pack, flags, workspace);
    const mayStart =
      runs.length &&
      !needsChecks &&
      !checks.fetchesLate &&
      (await mayStartEarly(drafts, pack, { ...flags, maxCost: given.maxCost }, workspace));
    const first = mayStart ? await firstCheck(runs, inOrder, checks) : undefined;
    const source = { ...unchecked, probes: first ?? (await checks.all()) };
    const conditions = conditionsOf(source, plan, identity);
    experimentOf(conditions, plan, identity);
    announceConditions(plan.title, conditions);
    const unlike = flags.limit === undefined && otherQuestions(saved, conditions[0]!.run);
    if (unlike) tell(`warning: ${unlike}`);

    const perModel = conditions.length / models.length;
    const entries = conditions.flatMap(({ run, problem }, at) => {
      const own = Math.floor(at / perModel);
      const searchVideo = retrieval && chainSearch(run, retrieval, loaded, flags, workspace);
      const earlierLimits = limits[own]!.slice(0, -1);
      return problem ? [] : [{ run, account: accounts[own]!, earlierLimits, searchVideo }];
    });
    const runsWith = (cut: Cut): Run[] =>
      conditionsOf(source, planWithCut(plan, cut), identity).flatMap(({ run, problem }) =>
        problem ? [] : run,
      );
    const goOnWhenCutOff = !someoneIsWatching() || !!flags.retryCutOff;
    const runnable = conditions.flatMap((condition, at) => {
      const folder = `${at + 1}-${fileStem(`${condition.model} ${condition.label}`)}`;
      return condition.problem ? [] : [{ ...condition, folder }];
    });
    if (!flags.forecast) await requireExperimentFolder(flags.out, runnable);
    const options = {
      goOnWhenCutOff,
      runsWith: diagnosedId ? undefined : runsWith,
      capIsFromFile: given.maxCost === undefined,
      checkVideos: checks.checkVideos,
    };
    const sitting = await askRuns(entries, { ...flags, ...options }, workspace);
    const { stopped, forecast } = sitting;
    if (forecast) {
      print(forecast);
      return EXIT.complete;
    }

    const everyAnswer = sitting.results.flatMap(({ answers }) => answers);
    const { createdAtMs } = datedByFirstRequest(runnable[0]!.run, everyAnswer);
    const results: RunResults[] = [];
    const checked = withChecks(
      sitting.results.map(({ run }) => run),
      await checks.all(),
    );
    tellList(checked[0]!.notes.filter((note) => !runnable[0]!.run.notes.includes(note)));
    for (const [at, { answers }] of sitting.results.entries()) {
      const asked = { run: { ...checked[at]!, createdAtMs }, answers, stopped };
      results.push(await withMetrics(asked, metrics, workspace));
    }
    const reports = runnable.map((each, at) => ({ ...each, report: buildReport(results[at]!) }));
    const out = await writeExperiment(flags.out, reports, results);
    printResults(reports, results, out);
    return conclude(reports, conditions, stopped);
  });
}

/** A page does not know where its files are on disk, so the file cannot say. */
async function packBeside(file: string, { pack }: SavedExperiment): Promise<string> {
  if (pack?.isSample) return sampleFolder();
  if ((await readdir(dirname(file))).some((name) => SIGN_OF_A_PACK.test(name)))
    return dirname(file);
  const title = pack ? ` "${pack.title}"` : '';
  throw new UsageError(`Name the pack${title}: throughline run PATH… --experiment ${file}`);
}

function withFlags(plan: ExperimentPlan, flags: RunFlags): ExperimentPlan {
  const { common } = plan;
  const { limit = common.limit, concurrency = common.concurrency, maxCost = null } = flags;
  const changed = { ...plan, common: { ...common, limit, concurrency, maxCostUsd: maxCost } };
  return flags.frames ? planWithCut(changed, { kind: 'frames', size: flags.frames }) : changed;
}

/** The id stays the same when an experiment is resumed under another cap, pace or output limit. */
function identityOf(
  { models, methods, inputSettings, common }: ExperimentPlan,
  questions: unknown,
): string {
  const who = models.map(({ settings }) => ({ ...settings, maxTokens: 0 }));
  // In the order that earlier ids were made in, as a store files its unsettled requests by them.
  const { promptLanguage, split, shuffle, seed, limit, scoring } = common;
  const how = Object.assign(
    { promptLanguage, split, shuffle, seed, limit, concurrency: 0, maxCostUsd: 0, scoring },
    { ...common, concurrency: 0, maxCostUsd: 0 },
  );
  return hashOf([who, methods, inputSettings, how, questions]).slice(0, 16);
}

/** Rejects if the results would replace someone's own files. */
async function requireExperimentFolder(
  out: string,
  conditions: { folder: string }[],
): Promise<void> {
  for (const { folder } of conditions) await requireRunFolder(join(out, folder));
  // An earlier experiment wrote the tables that are beside its conditions.
  if ((await conditionFolders(out)).length) return;
  const names = await readdir(out).catch(() => []);
  await refuseToReplace(out, names.filter(isResultFile));
}

/** Resolves to the folder that the files went to. */
async function writeExperiment(
  wanted: string,
  conditions: (ConditionReport & { folder: string })[],
  results: RunResults[],
): Promise<string> {
  const reports = conditions.map(({ report }) => report);
  const out = await folderFor(reports, wanted, await conditionFolders(wanted));
  await requireExperimentFolder(out, conditions);
  for (const [at, { folder, report }] of conditions.entries()) {
    await writeRunFiles(join(out, folder), results[at]!, report);
  }
  await writeFiles(out, resultFiles(conditions));
  return out;
}

function conclude(
  reports: ConditionReport[],
  all: Condition[],
  stopped: string | undefined,
): ExitCode {
  const cutOff = reports.reduce((sum, { report }) => sum + report.counts.truncated, 0);
  if (cutOff) {
    tell(
      `warning: ${countOf(cutOff, 'reply was', 'replies were')} cut off. To ask again with more room, use --retry-cut-off N.`,
    );
  }
  if (reports.length < all.length) {
    tell(
      `warning: ${countOf(all.length - reports.length, 'condition was', 'conditions were')} left out, as listed above.`,
    );
  }
  if (stopped) tell(stopped);
  if (reports.every(({ report }) => isFinished(report))) return EXIT.complete;
  tell('The same command goes on from here. No stored reply is requested again.');
  return EXIT.incomplete;
}
