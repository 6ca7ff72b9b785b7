import type { Price } from '../../providers/prices';
import type { ModelSettings } from '../../providers/types';
import { withFewerFrames, type Cut } from '../forecast/fit-cap';
import { correctionOf } from '../forecast/run-correction';
import { pricedName } from '../require-prices';
import { modelOf } from '../settings';
import { allInterrupted, type Start } from '../spending';
import type { AnsweredRun, Run, RunResults, RunSettings } from '../types';
import { setAside } from './joint-cost';
import { showsPictures } from './labels';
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

/** The run after a cut, with the earlier answers that still hold and what the others had shown. */
export function carriedOver(
  earlier: AnsweredRun | undefined,
  cutRun: Run,
  { kind }: Cut,
): AnsweredRun {
  if (!earlier) return { run: cutRun, answers: [] };
  const run = { ...cutRun, correction: correctionOf(earlier) };
  if (kind === 'frames' && showsPictures(run.settings)) return { run, answers: [] };
  const asked = new Set(run.questions.map((question) => JSON.stringify(question)));
  const kept = earlier.run.questions.filter((question) => asked.has(JSON.stringify(question)));
  const ids = new Set(kept.map(({ id }) => id));
  return { run, answers: earlier.answers.filter(({ questionId }) => ids.has(questionId)) };
}

export const afterCut = (before: AnsweredRun[], cutRuns: Run[], cut: Cut): AnsweredRun[] =>
  cutRuns.map((run) =>
    carriedOver(
      before.find((earlier) => earlier.run.id === run.id),
      run,
      cut,
    ),
  );

/** What to store after a change of plan, so that neither the cost nor the room under the cap moves. */
export interface Revision {
  results: RunResults[];
  setAsideUsd: number;
}

/** The first run takes over the marks of them all. */
export function revisedTo(kept: AnsweredRun[], before: RunResults[], start: Start): Revision {
  const { setAsideUsd, interrupted } = setAside(before, kept, start);
  const results = kept.map((each, at) => {
    const marks = at ? { possiblyBilled: 0 } : interrupted;
    return { ...each, metrics: [], errorLabels: [], ...marks };
  });
  return { results, setAsideUsd };
}

/** The others keep their own marks, so only the run that takes over this one's is given. */
export function revisedWithout(runId: string, before: RunResults[], start: Start): Revision {
  const kept = before.filter(({ run }) => run.id !== runId);
  const paid = before.map((each) =>
    kept.includes(each) ? { answers: each.answers, possiblyBilled: 0 } : each,
  );
  const { setAsideUsd, interrupted } = setAside(paid, kept, start);
  const heirs = interrupted.possiblyBilled ? kept.slice(0, 1) : [];
  const results = heirs.map((heir) => ({ ...heir, ...allInterrupted([heir, interrupted]) }));
  return { results, setAsideUsd };
}

/** What may change while the work is under way. */
export interface Limits {
  maxCostUsd?: number | null;
  /** A new output limit, which holds for all the conditions of these models. */
  output?: { models: ModelSettings[]; maxTokens: number };
  /** For models that began without one. Their earlier replies keep their unknown cost. */
  prices?: { model: ModelSettings; price: Price }[];
}

function priceGiven(model: ModelSettings, prices: Limits['prices']): { price: Price } | undefined {
  const given = prices?.find((each) => pricedName(each.model) === pricedName(model));
  return given && { price: given.price };
}

function limited(model: ModelSettings, output: Limits['output']): ModelSettings {
  const isNamed = output?.models.some((named) => JSON.stringify(named) === JSON.stringify(model));
  return output && isNamed ? { ...model, maxTokens: output.maxTokens } : model;
}

export function runWithLimits(
  run: Run,
  { maxCostUsd = run.settings.maxCostUsd, output, prices }: Limits,
): Run {
  const respondent = { kind: 'model' as const, settings: limited(modelOf(run), output) };
  const price = !run.settings.price && priceGiven(modelOf(run), prices);
  return { ...run, settings: { ...run.settings, respondent, maxCostUsd, ...price } };
}

export function withLimits(
  plan: ExperimentPlan,
  runs: Run[],
  { maxCostUsd = plan.common.maxCostUsd, output, prices }: Limits,
): { plan: ExperimentPlan; runs: Run[] } {
  return {
    plan: {
      ...plan,
      models: plan.models.map((model) => ({
        ...model,
        settings: limited(model.settings, output),
        ...(!model.price && priceGiven(model.settings, prices)),
      })),
      common: { ...plan.common, maxCostUsd },
    },
    runs: runs.map((run) => runWithLimits(run, { maxCostUsd, output, prices })),
  };
}
