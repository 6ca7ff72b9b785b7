import { withFewerFrames, type Cut } from '../forecast/fit-cap';
import type { ModelSettings } from '../../providers/types';
import { modelOf } from '../settings';
import type { AnswerRecord, Run, RunResults, RunSettings } from '../types';
import type { ExperimentPlan } from './types';

export function planWithCut(plan: ExperimentPlan, { kind, size }: Cut): ExperimentPlan {
  if (kind === 'sample') return { ...plan, common: { ...plan.common, limit: size } };
  const inputSettings = plan.inputSettings.map((setting) => ({
    ...setting,
    sampling: withFewerFrames(setting.sampling, size),
  }));
  return { ...plan, inputSettings };
}

export function settingsWithCut(settings: RunSettings, { kind, size }: Cut): RunSettings {
  if (kind === 'sample') return { ...settings, limit: size };
  const sampling = withFewerFrames(settings.frames.sampling, size);
  return { ...settings, frames: { ...settings.frames, sampling } };
}

/** The answers of a run that hold for the same run after a cut. */
export function answersAfterCut(
  earlier: Pick<RunResults, 'run' | 'answers'> | undefined,
  run: Run,
  { kind }: Cut,
): AnswerRecord[] {
  const { inputs } = run.settings;
  const picturesChange =
    kind === 'frames' && (inputs.includes('frames') || inputs.includes('video'));
  if (!earlier || picturesChange) return [];
  const asked = new Set(run.questions.map((question) => JSON.stringify(question)));
  const kept = earlier.run.questions.filter((question) => asked.has(JSON.stringify(question)));
  const ids = new Set(kept.map(({ id }) => id));
  return earlier.answers.filter(({ questionId }) => ids.has(questionId));
}

/** What may change while an experiment is under way. */
export interface Limits {
  maxCostUsd?: number | null;
  /** A new output limit, which holds for all the conditions of these models. */
  output?: { models: ModelSettings[]; maxTokens: number };
}

export function withLimits(
  plan: ExperimentPlan,
  runs: Run[],
  { maxCostUsd = plan.common.maxCostUsd, output }: Limits,
): { plan: ExperimentPlan; runs: Run[] } {
  const raised = new Set(output?.models.map((model) => JSON.stringify(model)));
  const limited = (model: ModelSettings): ModelSettings =>
    output && raised.has(JSON.stringify(model)) ? { ...model, maxTokens: output.maxTokens } : model;
  return {
    plan: {
      ...plan,
      models: plan.models.map((model) => ({ ...model, settings: limited(model.settings) })),
      common: { ...plan.common, maxCostUsd },
    },
    runs: runs.map((run) => {
      const respondent = { kind: 'model' as const, settings: limited(modelOf(run)) };
      return { ...run, settings: { ...run.settings, respondent, maxCostUsd } };
    }),
  };
}
