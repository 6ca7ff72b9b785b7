import { variantOf } from '../../methods/list';
import { isWithheld, wholePairs } from '../../pack/question';
import type { Question } from '../../pack/types';
import { withoutIdle } from '../../settings/values';
import { videoProblem } from '../coverage';
import { episodesShown, videosAsked } from '../neighbours';
import { withEvidenceSpelledOut } from '../oracles';
import { planRun, type RunSource } from '../plan-run';
import { meetingRequirements } from '../requirements';
import { brokenLimit, methodProblem } from '../run-limits';
import { questionsInSplit, sampleQuestions } from '../select-questions';
import { needsVideoFiles, SettingsError } from '../settings';
import { INPUTS, type Identity, type Run, type RunSettings } from '../types';
import { withLostNote } from '../unchecked-videos';
import { conditionLabels, modelLabels } from './labels';
import { namedAsSent, sendSameRequests } from './repeated-conditions';
import type { Condition, Experiment, ExperimentPlan, InputSetting, PlannedModel } from './types';

/** The settings of each condition: model by model, then method by method. */
export function conditionSettings(plan: ExperimentPlan): RunSettings[] {
  return plan.models.flatMap((model) =>
    plan.methods.flatMap((method) =>
      plan.inputSettings.map((setting) =>
        withEvidenceSpelledOut(settingsOf(plan, model, method, setting)),
      ),
    ),
  );
}

function settingsOf(
  { common: { maxSidePixels, quality, retrieval, ...common } }: ExperimentPlan,
  { settings, price }: PlannedModel,
  variant: string,
  { inputs, sampling, episodes, rotation }: InputSetting,
): RunSettings {
  const { method, without } = variantOf(variant);
  return {
    ...withoutIdle(common, { inputs }),
    respondent: { kind: 'model', settings },
    method: method.id,
    ...(method.chains && { chains: { retrieval, ...(without && { without }) } }),
    inputs: INPUTS.filter((input) => inputs.includes(input)),
    frames: { sampling, maxSidePixels, quality },
    ...(episodes && episodes.previous + episodes.next > 0 && { episodes }),
    ...(rotation && { rotation }),
    shard: null,
    price,
  };
}

/** One ordinary run for each condition, all on the same questions. Throws a `SettingsError`. */
export function planExperiment(
  source: RunSource,
  plan: ExperimentPlan,
  { id, createdAtMs }: Identity,
): Condition[] {
  const all = conditionSettings(plan);
  if (!all.length) throw new SettingsError('Choose a model, a method and an input setting.');
  const { pack } = source;
  if (isWithheld(pack)) {
    throw new SettingsError(
      'An experiment compares scores, and this pack has no right answers. Make a single run, or choose a split that has them.',
    );
  }
  const offered = meetingRequirements(questionsInSplit(pack, plan.common.split), pack, all);
  const inSplit = offered.questions;
  const askable = askableInAll(inSplit, source, all);
  const { limit, seed } = plan.common;
  const questions = limit === null ? askable : sampleQuestions(askable, limit, seed);
  const narrowed = { ...source, pack: { ...source.pack, questions } };
  const lost = inSplit.length - askable.length;
  const notes = lost ? withLostNote([], lost) : [];

  const [models, labels] = [modelLabels(plan.models), conditionLabels(plan)];
  const conditions: Condition[] = [];
  for (const [at, settings] of all.entries()) {
    const model = models[Math.floor(at / labels.length)]!;
    const label = labels[at % labels.length]!;
    const unfit = methodProblem(settings);
    const method = unfit ? 'direct' : settings.method;
    // Of a condition's own settings, only the rotation changes its questions.
    const alike = conditions.find(({ run }) => run.settings.rotation === settings.rotation);
    const planned = planRun(
      narrowed,
      // A condition that cannot run is still listed, by a plan that can.
      {
        ...settings,
        method,
        inputs: settings.inputs.filter((input) => !unfit || input !== 'video'),
      },
      { id: `${id}-${at + 1}`, createdAtMs },
      alike?.run.questions,
    );
    const run: Run = {
      ...planned,
      pack: { ...planned.pack, questionCount: inSplit.length },
      notes: [...planned.notes, ...offered.notes, ...notes],
      experiment: { id, title: plan.title, condition: label, model, place: at + 1 },
    };
    conditions.push({ model, label, run, problem: unfit ?? brokenLimit(run, source.pack) });
  }
  const fit = conditions.filter(({ problem }) => !problem);
  for (const [at, { label, problem }] of namedAsSent(fit).entries()) {
    const condition = Object.assign(fit[at]!, { label, problem });
    const { model, run } = condition;
    run.experiment!.condition = label;
    const isTwin = (other: Condition): boolean =>
      !other.problem && sendSameRequests(other.run, run);
    const twin = problem ? undefined : fit.slice(0, at).find(isTwin);
    condition.sameAs = twin && (twin.model === model ? twin.label : `${twin.model}: ${twin.label}`);
  }
  const runnable = conditions.filter(({ problem }) => !problem).length;
  for (const { run } of conditions) run.experiment!.conditions = runnable;
  return conditions;
}

/** An answer that another condition cannot match would be paid for and never compared. */
function askableInAll(
  questions: Question[],
  { pack, probes }: RunSource,
  all: RunSettings[],
): Question[] {
  const opening = all.filter(needsVideoFiles);
  const unusable = new Set(pack.videos.filter((v) => videoProblem(v, probes)).map(({ id }) => id));
  const isAskable = (video: string): boolean =>
    opening.every((settings) =>
      episodesShown(pack.series, video, settings).every(({ id }) => !unusable.has(id)),
    );
  const videos = new Set(videosAsked(questions).filter(isAskable));
  const askable = wholePairs(questions.filter(({ video }) => videos.has(video)));
  if (askable.length) return askable;
  throw new SettingsError(
    'No question has a video that can be opened. Add the videos to the pack.',
  );
}

/** Throws a `SettingsError` when no condition can be run. */
export function experimentOf(
  conditions: Condition[],
  plan: ExperimentPlan,
  identity: Identity,
): Experiment {
  const runnable = conditions.filter(({ problem }) => !problem);
  if (!runnable.length) throw new SettingsError(`No condition can run. ${conditions[0]?.problem}`);
  return {
    ...identity,
    packId: runnable[0]!.run.pack.id,
    plan,
    conditions: runnable.map(({ model, label, run }) => ({ model, label, runId: run.id })),
    leftOut: conditions.flatMap(({ model, label, problem }) =>
      problem ? [{ model, label, problem }] : [],
    ),
    setAsideUsd: 0,
  };
}
