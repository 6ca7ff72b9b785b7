import { sumOf } from '../../../base/averages';
import { countOf } from '../../../base/wording';
import { answerByBaseline, frequentGuessProblem } from '../../../evaluation/baseline-run';
import { coverageOf, type Probes } from '../../../evaluation/coverage';
import { respondentLabel, videosLabel } from '../../../evaluation/describe-settings';
import { settingsWithCut } from '../../../evaluation/experiments/revise-plan';
import type { Cut } from '../../../evaluation/forecast/fit-cap';
import { planRun } from '../../../evaluation/plan-run';
import { brokenLimit, methodProblem } from '../../../evaluation/run-limits';
import { selectQuestions } from '../../../evaluation/select-questions';
import { needsVideoFiles } from '../../../evaluation/settings';
import type { Run, RunSettings } from '../../../evaluation/types';
import { videosToOpen } from '../../../evaluation/unchecked-videos';
import type { Pack, Question } from '../../../pack/types';
import type { AskControl } from '../../../providers/types';
import { withWhole } from '../../../reports/merge/whole-run';
import { tell, tellList } from '../caller';
import { UsageError } from '../errors';
import { requireQuestions, type DiskPack } from '../load-pack';
import { askRuns } from './ask-runs';
import {
  chooseBaseline,
  chooseJudge,
  chooseModel,
  withRaisedLimit,
  type Account,
} from './choose-model';
import type { RunFlags } from './flags';
import { chooseRetrieval, runIdentity, runSettings } from './run-settings';
import type { Asked } from './text-metrics';
import { startChecks } from './video-checks';
import { inWorkspace, type Workspace } from './workspace';

/** A baseline or a model, and its judge. */
export interface Respondents {
  baseline?: 'random' | 'frequent';
  account?: Account;
  judge?: Account;
}

/** It reads no file, so a mistake shows at once. A program may give the key, or the whole account. */
export async function chooseRespondents(
  flags: RunFlags,
  given: { apiKey?: string; account?: Account } = {},
): Promise<Respondents> {
  const baseline = chooseBaseline(flags.model);
  if (baseline) return { baseline, judge: await chooseJudge(flags) };
  const account = withRaisedLimit(given.account ?? (await chooseModel(flags, given.apiKey)), flags);
  return { account, judge: await chooseJudge(flags, account.model, given.apiKey) };
}

/** The `run` command and `runPack`, up to the answers, which go to `finish`. */
export async function runModel<Result>(
  loaded: DiskPack,
  { baseline, account, judge }: Respondents,
  flags: RunFlags,
  control: Required<AskControl>,
  finish: (asked: Asked, workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const { pack } = loaded;
  requireQuestions(pack, flags.skipErrors);
  const noTraining = baseline === 'frequent' && frequentGuessProblem(pack);
  if (noTraining) throw new UsageError(noTraining);
  const retrieval = await chooseRetrieval(flags, pack.language);
  const settings = runSettings(
    pack,
    account ? { kind: 'model', settings: account.model } : { kind: 'baseline', name: baseline! },
    flags,
    retrieval?.settings,
  );
  const unfit = methodProblem(settings);
  if (unfit) throw new UsageError(unfit);
  const questions = selectQuestions(pack, settings);

  return inWorkspace({ ...loaded, flags, judge }, control, async (workspace) => {
    const identity = runIdentity(settings, questions);
    const planned = (probes: Probes, how = settings): Run =>
      planRun({ packId: identity.id, pack, probes }, how, identity);
    const inOrder = videosToOpen(pack, questions, settings);
    const drafts = account && inOrder.length ? [{ run: planned(new Map()), account }] : [];
    const { first, ...checks } = await startChecks(drafts, inOrder, workspace);

    if (first) announceSize(questions, pack, settings);
    const checked = checks.all({ quietly: !!first });
    const checkedRun = checked.then((probes) => {
      const run = withWhole(planned(probes), pack, runIdentity);
      const tooLarge = brokenLimit(run, pack);
      if (tooLarge) throw new UsageError(tooLarge);
      if (!first) announceSize(questions, pack, settings);
      announceGaps(run, pack, probes);
      return run;
    });
    // After an early start it is awaited only when the requests under way have ended.
    checkedRun.catch(() => {});
    const run = first ? planned(first) : await checkedRun;
    const probes = first ?? (await checked);
    if (!account) return finish(answerByBaseline(run, pack, baseline!), workspace);

    const runsWith = (cut: Cut): Run[] => [planned(probes, settingsWithCut(settings, cut))];
    const options = { ...checks, retrieval, runsWith };
    const { results, ...how } = await askRuns([{ run, account }], options, workspace);
    const final = checks.fetchesLate
      ? withWhole(planned(await checks.all()), pack, runIdentity)
      : await checkedRun;
    return finish({ ...results[0]!, run: final, ...how }, workspace);
  });
}

function announceSize(questions: Question[], { series }: Pack, settings: RunSettings): void {
  const videos = videosLabel({ questions, series, settings });
  const size = `${countOf(questions.length, 'question')} on ${videos}`;
  tell(`${respondentLabel(settings.respondent)}: ${size}.`);
}

function announceGaps({ questions, settings, notes }: Run, pack: Pack, probes: Probes): void {
  tellList(notes);
  if (!needsVideoFiles(settings)) return;
  const { gaps } = coverageOf(questions, pack.videos, probes);
  // Missing files were listed with the pack's own problems.
  const undecodable = gaps.filter(({ video }) => video.file.kind === 'found');
  tellList(undecodable.map(({ video, reason }) => `warning: ${video.id}: ${reason}`));
  const lost = sumOf(gaps, (gap) => gap.questions);
  if (lost) tell(`warning: ${countOf(lost, 'question')} without a usable video will not be asked.`);
}
