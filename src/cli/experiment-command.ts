import { readdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { askingOrder } from '../evaluation/asking-order';
import type { Probes } from '../evaluation/coverage';
import { otherQuestions, type SavedExperiment } from '../evaluation/experiments/experiment-file';
import { conditionSettings, experimentOf } from '../evaluation/experiments/plan-experiment';
import { planWithCut } from '../evaluation/experiments/revise-plan';
import type { Condition, ExperimentPlan } from '../evaluation/experiments/types';
import type { Cut } from '../evaluation/forecast/fit-cap';
import { questionsInSplit } from '../evaluation/select-questions';
import { needsVideoFiles } from '../evaluation/settings';
import { datedByFirstRequest } from '../evaluation/spending';
import type { Run, RunResults } from '../evaluation/types';
import { videosToOpen, withChecks } from '../evaluation/unchecked-videos';
import { tell, tellList } from '../hosts/node/caller';
import { UsageError } from '../hosts/node/errors';
import { requireQuestions } from '../hosts/node/load-pack';
import { sampleFolder } from '../hosts/node/loopback-server';
import { askRuns, type RunToAsk } from '../hosts/node/run/ask-runs';
import type { RunFlags } from '../hosts/node/run/flags';
import { withMetrics } from '../hosts/node/run/text-metrics';
import { startChecks } from '../hosts/node/run/video-checks';
import { inWorkspace } from '../hosts/node/run/workspace';
import { hashOf } from '../hosts/node/store/folder-store';
import type { Pack } from '../pack/types';
import { experimentAccounts, experimentRetrieval } from './experiment-accounts';
import type { Design } from './experiment-design';
import { announceConditions, finishExperiment, requireExperimentFolder } from './experiment-output';
import { watchInterrupts } from './interrupts';
import { loadPackFor } from './load-input';
import { EXIT, print, type ExitCode } from './terminal';

const SIGN_OF_A_PACK = /^(pack\.json|questions?\..+|videos|.+\.(mp4|mov|webm|mkv))$/i;

export async function experimentCommand(
  paths: string[],
  saved: Design,
  given: RunFlags,
): Promise<ExitCode> {
  const { path: file, conditionsOf, diagnosedId, transcripts } = saved;
  const flags = { ...given, maxCost: given.maxCost ?? saved.plan.common.maxCostUsd ?? undefined };
  const { models, accounts } = await experimentAccounts(saved.plan.models, flags);
  const retrieval = await experimentRetrieval(saved.plan, flags);
  const plan = withFlags({ ...saved.plan, models }, flags);
  plan.common.retrieval = retrieval?.settings ?? plan.common.retrieval;

  const packPaths = paths.length ? paths : [await packBeside(file, saved)];
  const loaded = await loadPackFor(packPaths, flags, file);
  const { pack } = loaded;
  requireQuestions(pack, flags.skipErrors);
  const assignment = { ...loaded, flags, capIsFromFile: given.maxCost === undefined };

  return inWorkspace(assignment, watchInterrupts(), async (workspace) => {
    const identity = {
      id: identityOf(plan, diagnosedId ?? pack.questions),
      createdAtMs: Date.now(),
    };
    const planned = (probes: Probes, how = plan): Condition[] =>
      conditionsOf({ packId: identity.id, pack, probes, transcripts }, how, identity);
    // Conditions come model by model.
    const runnable = (all: Condition[]): RunToAsk[] =>
      all.flatMap(({ run, problem }, at) =>
        problem ? [] : { run, account: accounts[Math.floor((at * accounts.length) / all.length)]! },
      );

    // A sample is drawn from the videos that decode, and transcripts are found by fingerprint.
    const needsChecks = plan.common.limit !== null || transcripts.size > 0;
    const drafts =
      diagnosedId || (needsChecks && !pack.origins) ? [] : runnable(planned(new Map()));
    const { first, ...checks } = await startChecks(
      transcripts.size ? [] : drafts,
      videosToCheck(pack, { ...saved, plan }, drafts),
      workspace,
      { mayStartEarly: !needsChecks },
    );
    const probes = first ?? (await checks.all());
    const conditions = planned(probes);
    experimentOf(conditions, plan, identity);
    announceConditions(plan.title, conditions);
    const unlike = flags.limit === undefined && otherQuestions(saved, conditions[0]!.run);
    if (unlike) tell(`warning: ${unlike}`);
    if (!flags.forecast) await requireExperimentFolder(flags.out, conditions);

    const runsWith = (cut: Cut): Run[] =>
      runnable(planned(probes, planWithCut(plan, cut))).map(({ run }) => run);
    const options = { ...checks, retrieval, runsWith: diagnosedId ? undefined : runsWith };
    const { results, stopped, forecast } = await askRuns(runnable(conditions), options, workspace);
    if (forecast) {
      print(forecast);
      return EXIT.complete;
    }

    const runs = results.map(({ run }) => run);
    const { createdAtMs } = datedByFirstRequest(
      runs[0]!,
      results.flatMap(({ answers }) => answers),
    );
    const checked = withChecks(runs, await checks.all());
    tellList(checked[0]!.notes.filter((note) => !runs[0]!.notes.includes(note)));
    const scored: RunResults[] = [];
    for (const [at, { answers }] of results.entries()) {
      scored.push(
        await withMetrics({ run: { ...checked[at]!, createdAtMs }, answers, stopped }, workspace),
      );
    }
    return finishExperiment(conditions, scored, flags.out, stopped);
  });
}

/** Those that the drafts ask about come first, in the order of asking. */
function videosToCheck(
  pack: Pack,
  { plan, transcripts, diagnosedVideos }: Design,
  drafts: RunToAsk[],
): string[] {
  const inSplit = questionsInSplit(pack, plan.common.split);
  const needed = new Set(
    conditionSettings(plan).flatMap((settings) =>
      videosToOpen(pack, inSplit, settings, needsVideoFiles(settings) || transcripts.size > 0),
    ),
  );
  const asked = drafts.length
    ? askingOrder(drafts.map(({ run }) => ({ run, questions: run.questions })))
    : [];
  // Of a pack on the web, only what the sample asks about is fetched.
  const drawn = new Set(
    diagnosedVideos ?? drafts.flatMap(({ run }) => run.videos.map(({ id }) => id)),
  );
  const others = [...needed].filter((video) => !pack.origins || drawn.has(video));
  return [...asked.filter((video) => needed.has(video)), ...others];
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
