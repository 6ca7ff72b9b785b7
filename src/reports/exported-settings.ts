import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { shortHash } from '../base/hashes';
import { oncePerObject } from '../base/memoise';
import { inWords } from '../base/wording';
import { listedValues } from '../evaluation/settings';
import type { MetricResult, Run, RunSettings } from '../evaluation/types';
import type { ChainSettings } from '../methods/method';
import { answerText } from '../pack/question';
import type { Series } from '../pack/types';
import { modelName } from './model-name';

/** A key may have been pasted into the URL, as a password or a query. */
function withoutCredentials(baseUrl: string): string {
  return baseUrl.replace(/[?#][^]*/, '').replace(/\/\/[^/]*@/, '//');
}

/** Equal for two runs that asked the same questions, with the same options and answers. */
export const questionsHash = (run: Pick<Run, 'questions'>): string => hashOnce(run.questions);

const HASHED_AT_ONCE = 100;

const hashOnce = oncePerObject((questions: Run['questions']): string => {
  // Of the JSON of the whole list, which a large run has no room to make at once.
  const hash = sha256.create().update(utf8ToBytes('['));
  for (let at = 0; at < questions.length; at += HASHED_AT_ONCE) {
    const asked = questions
      .slice(at, at + HASHED_AT_ONCE)
      .map((q) => [
        q.id,
        q.type,
        q.text,
        q.options,
        answerText(q),
        ...(q.clip ? [q.clip.startSeconds, q.clip.endSeconds ?? null] : []),
      ]);
    hash.update(utf8ToBytes((at ? ',' : '') + JSON.stringify(asked).slice(1, -1)));
  }
  return bytesToHex(hash.update(utf8ToBytes(']')).digest());
});

/** A portrait counts by its size, since its path depends on the machine. */
export function castHash({ theme, characters }: Series): string {
  const cast = characters.map(({ name, description, portrait }) => [
    name,
    description,
    portrait?.size,
  ]);
  return shortHash(theme, cast);
}

function chainFields({ without, retrieval }: ChainSettings): object {
  const { windowSeconds, ...rest } = retrieval;
  return { without: without ?? null, retrieval: { ...rest, window_s: windowSeconds } };
}

function listedFields(settings: RunSettings): object {
  const set = listedValues(settings).filter(([, value]) => value !== undefined);
  return Object.fromEntries(set.map(([{ name }, value]) => [inWords(name, '_'), value]));
}

/** What decides the requests. A baseline and imported predictions made none. */
function requestSettings({ settings, versions }: Run): Record<string, unknown> {
  const { respondent, frames, inputs } = settings;
  if (respondent.kind !== 'model') return {};
  const { sampling } = frames;
  return {
    base_url: withoutCredentials(respondent.settings.baseUrl),
    method: settings.method,
    ...(settings.chains && { chains: chainFields(settings.chains) }),
    inputs,
    ...(settings.episodes && { episodes: settings.episodes }),
    frames: sampling.kind === 'count' ? sampling.count : null,
    fps: sampling.kind === 'rate' ? sampling.fps : null,
    max_frames: sampling.kind === 'rate' ? sampling.maxFrames : null,
    frame_max_side_px: frames.maxSidePixels,
    jpeg_quality: frames.quality,
    prompt_version: versions.prompts,
    max_cost_usd: settings.maxCostUsd,
  };
}

type Measured = { run: Run; metrics: Pick<MetricResult, 'metric' | 'method'>[] };

/** Everything needed to repeat the run, named after the command line's options. */
export function exportedSettings({ run, metrics }: Measured): Record<string, unknown> {
  const { settings, pack } = run;
  const { respondent, shard } = settings;
  return {
    model: modelName(respondent),
    ...(respondent.kind === 'imported' && { predictions: respondent.file }),
    ...(respondent.kind === 'people' && {
      study: respondent.study.title,
      condition: respondent.condition,
    }),
    ...requestSettings(run),
    ...listedFields(settings),
    ...(settings.rotation && { rotation: settings.rotation }),
    shard: shard && `${shard.index}/${shard.count}`,
    metrics: Object.fromEntries(metrics.map(({ metric, method }) => [metric, method])),
    throughline_version: run.versions.throughline,
    pack: {
      title: pack.title,
      benchmark: pack.benchmark,
      language: pack.language,
      ...(pack.edition && { edition: pack.edition }),
      ...(pack.origins && { origins: pack.origins }),
      questions: pack.questionCount,
      asked_sha256: questionsHash(run),
    },
    videos: run.videos.map(({ id, info, transcribedBy }) => ({
      file: id,
      fingerprint: info?.fingerprint ?? null,
      duration_s: info?.durationSeconds ?? null,
      transcribed_by: transcribedBy,
    })),
  };
}
