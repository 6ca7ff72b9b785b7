import { inWords } from '../../../base/wording';
import { withEvidenceSpelledOut } from '../../../evaluation/oracles';
import { DEFAULT_MAX_FRAMES, defaultSettings, situationOf } from '../../../evaluation/settings';
import type { Respondent, Run, RunSettings } from '../../../evaluation/types';
import type { Sampling } from '../../../media/types';
import { methodOf, METHODS } from '../../../methods/list';
import type { Pack, Question } from '../../../pack/types';
import type { RetrievalSettings } from '../../../retrieval/types';
import { optionalValues, RUN_GROUPS, valuesFrom, withoutIdle } from '../../../settings/values';
import { UsageError } from '../errors';
import { hashOf } from '../store/folder-store';
import type { RunFlags } from './flags';
import { readRetrievalFlags, type RetrievalChoice } from './retrieval-flags';

/** The pack's defaults, with the flags laid over them. */
export function runSettings(
  pack: Pack,
  respondent: Respondent,
  flags: RunFlags,
  retrieval?: RetrievalSettings,
): RunSettings {
  const defaults = defaultSettings(pack, respondent);
  const isModel = respondent.kind === 'model';
  const { previous = defaults.episodes?.previous ?? 0, next = 0 } = flags;
  const settings = withEvidenceSpelledOut({
    ...defaults,
    ...valuesFrom(flags, ...RUN_GROUPS),
    method: flags.method ?? defaults.method,
    ...(retrieval && { chains: { without: flags.without, retrieval } }),
    inputs: (isModel && flags.inputs) || defaults.inputs,
    frames: {
      ...defaults.frames,
      sampling: samplingOf(flags) ?? defaults.frames.sampling,
      maxSidePixels: flags.frameSize ?? defaults.frames.maxSidePixels,
    },
    ...(flags.rotation && { rotation: flags.rotation }),
    episodes: isModel && previous + next > 0 ? { previous, next } : undefined,
    shard: flags.shard ?? null,
    maxCostUsd: flags.maxCost ?? null,
    price: flags.price,
  });
  return withoutIdle(settings, situationOf(settings));
}

function samplingOf({ frames, fps }: RunFlags): Sampling | undefined {
  if (frames) return { kind: 'count', count: frames };
  return fps ? { kind: 'rate', fps, maxFrames: DEFAULT_MAX_FRAMES } : undefined;
}

const CHAIN_FLAGS = ['without', 'retrievalModel', 'retriever', 'threshold', 'window', 'adapter'];

/** Nothing for a method without chains, where one of these flags would otherwise pass unnoticed. */
export async function chooseRetrieval(
  flags: RunFlags,
  packLanguage: string,
): Promise<RetrievalChoice | undefined> {
  const { label, chains } = methodOf({ method: flags.method ?? 'direct' });
  if (chains) {
    if (flags.without && !chains.includes(flags.without)) {
      throw new UsageError(`--without: ${label} has no ${flags.without} chain.`);
    }
    return readRetrievalFlags(flags, flags.promptLanguage ?? packLanguage);
  }
  const stray = CHAIN_FLAGS.find((name) => name in flags);
  const takers = METHODS.flatMap(({ id, chains }) => (chains ? id : []));
  if (stray)
    throw new UsageError(`--${inWords(stray, '-')} needs --method ${takers.join(' or ')}.`);
  return undefined;
}

/** The id stays the same when a run is resumed under another cap, pace, rule or output limit. */
export function runIdentity(
  settings: RunSettings,
  questions: Question[],
): Pick<Run, 'id' | 'createdAtMs'> {
  const { respondent, inputs, frames, promptLanguage, method, chains, episodes } = settings;
  const who = respondent.kind === 'model' ? { ...respondent.settings, maxTokens: 0 } : respondent;
  const asked = questions.map(({ id, text, options }) => [id, text, options]);
  const id = hashOf([
    who,
    inputs,
    frames,
    promptLanguage,
    asked,
    ...(chains ? [chains] : []),
    ...(episodes ? [episodes] : []),
    // The first two methods were told apart by their chains.
    ...(chains || method === 'direct' ? [] : [method]),
    ...optionalValues(settings).map(([{ name }, value]) => [name, value]),
  ]).slice(0, 16);
  return { id, createdAtMs: Date.now() };
}
