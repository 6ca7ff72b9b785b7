import type { Remote } from 'comlink';
import type { MetricsWorkerApi } from '../../../workers/metrics';
import { groupBy } from '../../base/group-by';
import { batchesByLength } from '../../inference/batches';
import type { LocalModel, Precision } from '../../inference/manifest';
import type { ModelLibrary } from '../../inference/model-library';
import { createModelRunner, type JobOutcome, type Step } from '../../inference/model-runner';
import { textsOf, type MetricMethod, type TextPair } from '../types';
import type {
  GroundingScore,
  LocalModelChoice,
  MetricControl,
  ModelMetrics,
  PairScores,
  Scored,
} from '../metrics/types';

export interface ClosableModelMetrics extends ModelMetrics {
  /** Frees the loaded model now, and rejects the calls that are using it. */
  close(): void;
}

type Api = Remote<MetricsWorkerApi>;

/** Some of the input, by index, and how to score it. */
interface Share<Score> {
  indexes: number[];
  step: Step<MetricsWorkerApi, PairScores<Score>>;
}

interface Chosen {
  model: LocalModel;
  precision: Precision;
  device: NonNullable<LocalModelChoice['device']>;
}

/** In characters. A step is the unit of progress, and the most that a lost GPU costs. */
const STEP = { paddedLength: 4000, items: 64 };

const SETTINGS = {
  bertscore: { matches: 'bert_score 0.3.13', idf: false, rescaled: false },
  clip: { idf: false, crop: 'centre square' },
};

const startMetricsWorker = (): Worker =>
  new Worker(new URL('../../../workers/metrics.ts', import.meta.url), { type: 'module' });

/** Nothing is loaded until the first call, which downloads the model if it is not stored. */
export function createModelMetrics(
  library: ModelLibrary,
  startWorker: () => Worker = startMetricsWorker,
): ClosableModelMetrics {
  const runner = createModelRunner<MetricsWorkerApi>(library, startWorker);

  function run<Result>(
    chosen: Chosen,
    work: { indexes: number[]; step: Step<MetricsWorkerApi, Result> }[],
    { signal, onProgress }: MetricControl,
  ): Promise<JobOutcome<Result>> {
    const count = (steps: number): number =>
      work.slice(0, steps).reduce((sum, { indexes }) => sum + indexes.length, 0);
    const total = count(work.length);
    return runner.run({
      ...chosen,
      steps: work.map(({ step }) => step),
      signal,
      onDownload: (progress) => onProgress?.({ kind: 'downloading', ...progress }),
      onLoad: () => onProgress?.({ kind: 'preparing' }),
      onSteps: (finished) => onProgress?.({ kind: 'scoring', done: count(finished), total }),
    });
  }

  async function score<Score>(
    chosen: Chosen,
    shares: Share<Score>[],
    control: MetricControl,
  ): Promise<Scored<Score>> {
    const outcome = shares.length ? await run(chosen, shares, control) : NO_WORK;
    const scores: Score[] = [];
    shares.forEach(({ indexes }, share) =>
      indexes.forEach((index, at) => (scores[index] = outcome.results[share]!.scores[at]!)),
    );
    return { scores, method: methodOf(chosen, outcome) };
  }

  return {
    close: runner.close,

    async bertScore(pairs, choice, control = {}) {
      const lengths = pairs.map(({ candidate, reference }) => candidate.length + reference.length);
      const shares = batchesByLength(lengths, STEP).map((indexes) => ({
        indexes,
        step: async () => (api: Api) => api.bertScore(textsAt(pairs, indexes)),
      }));
      return score(choose(library, choice, 'bertscore'), shares, control);
    },

    async tokenSimilarity(pair, choice, control = {}) {
      const step = async () => (api: Api) => api.tokenSimilarity(textsOf(pair));
      const chosen = choose(library, choice, 'bertscore');
      return (await run(chosen, [{ indexes: [0], step }], control)).results[0]!;
    },

    async emScore(items, loadJpegs, choice, control = {}) {
      const byVideo = groupBy(items.keys(), (at) => items[at]!.video);
      const shares = [...byVideo].map(([video, indexes]) => {
        const step: Step<MetricsWorkerApi, PairScores<GroundingScore>> = async () => {
          const jpegs = await loadJpegs(video);
          if (jpegs.length === 0) throw new Error(`${video} gave no frames, so it has no EMScore.`);
          return (api) => api.emScore(textsAt(items, indexes), video, jpegs);
        };
        return { indexes, step };
      });
      return score(choose(library, choice, 'clip'), shares, control);
    },
  };
}

const NO_WORK: JobOutcome<never> = { results: [], devices: [] };

/** Copies, because the page's reactive proxies cannot be sent to a worker. */
const textsAt = (pairs: TextPair[], indexes: number[]): TextPair[] =>
  indexes.map((at) => textsOf(pairs[at]!));

function choose(library: ModelLibrary, choice: LocalModelChoice, use: LocalModel['use']): Chosen {
  const model = library.model(choice.model);
  if (model.use !== use) {
    throw new Error(`${model.label} is not a model for ${use === 'clip' ? 'EM' : 'BERT'}Score.`);
  }
  const precision = model.precisions.find((listed) => listed === (choice.precision ?? 'fp32'));
  if (!precision) {
    const listed = model.precisions.join(' or ');
    throw new Error(`${model.label} has no precision "${choice.precision}". Choose ${listed}.`);
  }
  return { model, precision, device: choice.device ?? 'auto' };
}

function methodOf(
  { model, precision }: Chosen,
  { results, devices, fallback }: JobOutcome<PairScores<unknown>>,
): MetricMethod {
  return {
    model: model.id,
    source: `${model.repository}@${model.revision}`,
    layer: model.layer,
    precision,
    device: devices.join(', then ') || 'none',
    ...(fallback && { fallback }),
    ...SETTINGS[model.use],
    maxTokens: model.network.maxTokens,
    truncatedPairs: results.reduce((sum, { truncatedPairs }) => sum + truncatedPairs, 0),
  };
}
