import { largest } from '../base/averages';
import { defaultsFor } from '../benchmarks/list';
import type { Pack } from '../pack/types';
import { BROWSER_RUN_DEFAULTS, isBrowserModel } from '../providers/browser/models';
import type { ModelRequest, ModelSettings } from '../providers/types';
import type { Values } from '../settings/list';
import type { Situation } from '../settings/setting';
import { defaultValues, settingsIn, type Listed } from '../settings/values';
import type { InputName, Respondent, Run, RunSettings } from './types';

export const DEFAULT_MAX_FRAMES = 256;

/** A setting that cannot be run. The message tells the person what to change. */
export class SettingsError extends Error {}

/** How many earlier episodes the pack asks to have sent. */
export function defaultPrevious({ defaults, series }: Pack): number {
  const wanted = defaults?.previousEpisodes ?? 0;
  if (wanted !== 'all') return wanted;
  return largest(series.map(({ episodes }) => episodes.length - 1));
}

/** The pack's own settings, or its benchmark's. */
export function defaultSettings(pack: Pack, respondent: Respondent): RunSettings {
  const { inputs, frameCount, maxSidePixels } = defaultsFor(pack);
  const previous = respondent.kind === 'model' ? defaultPrevious(pack) : 0;
  const local =
    respondent.kind === 'model' && isBrowserModel(respondent.settings)
      ? BROWSER_RUN_DEFAULTS
      : undefined;
  return {
    respondent,
    method: 'direct',
    inputs: respondent.kind === 'model' ? [...inputs] : [],
    frames: {
      sampling: { kind: 'count', count: local?.frameCount ?? frameCount },
      maxSidePixels: local?.maxSidePixels ?? maxSidePixels,
      quality: 0.8,
    },
    ...(previous > 0 && { episodes: { previous, next: 0 } }),
    ...defaultValues(pack, { runsInBrowser: !!local, asksModel: respondent.kind === 'model' }),
    shard: null,
    maxCostUsd: null,
  };
}

export const situationOf = ({ respondent, inputs }: RunSettings): Situation => ({
  asksModel: respondent.kind === 'model',
  inputs,
});

/** Each listed setting that plays a part in a run, with its value, which may be unset. */
export function listedValues(settings: RunSettings): [Listed, unknown][] {
  const { respondent } = settings;
  const model = respondent.kind === 'model' ? respondent.settings : {};
  const values: Partial<Values> = { ...settings, ...model };
  return settingsIn(undefined, situationOf(settings)).map((each) => [each, values[each.name]]);
}

export function sendsFrames({ respondent, inputs }: RunSettings): boolean {
  return respondent.kind === 'model' && inputs.includes('frames');
}

const FROM_THE_FILE: InputName[] = ['frames', 'audio', 'video'];

export function needsVideoFiles({ respondent, inputs }: RunSettings): boolean {
  return respondent.kind === 'model' && inputs.some((input) => FROM_THE_FILE.includes(input));
}

/** For a run that is known to be a model's. */
export function modelOf({ settings: { respondent } }: Pick<Run, 'settings'>): ModelSettings {
  if (respondent.kind !== 'model') throw new TypeError('This run does not ask a model.');
  return respondent.settings;
}

/** The request as this run sends it. Trials below 0 belong to runs that ask again. */
export const asAskedBy = ({ settings }: Run, request: ModelRequest): ModelRequest =>
  settings.asksAgain ? { ...request, trial: -1 - request.trial } : request;
