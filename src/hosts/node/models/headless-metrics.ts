import { version } from '../../../../package.json';
import { LOCAL_MODELS } from '../../../inference/manifest';
import type { VideoInfo } from '../../../media/types';
import type {
  LocalModelChoice,
  MetricControl,
  ModelMetrics,
  Scored,
} from '../../../scoring/metrics/types';
import type { Workspace } from '../run/workspace';
import type { ModelSupply } from './model-supply';

/** The page's metrics, run in the hidden browser. Scores are kept, so each is computed once. */
export function headlessMetrics(
  { browser, store, supplyModel }: Workspace,
  infoOf: (video: string) => VideoInfo | undefined,
): ModelMetrics {
  async function score<Score>(
    inputs: unknown[],
    choice: LocalModelChoice,
    control: MetricControl,
    call: (supply: ModelSupply) => Promise<Scored<Score>>,
  ): Promise<Scored<Score>> {
    const model = LOCAL_MODELS.find(({ id }) => id === choice.model)!;
    if (!inputs.length) return { scores: [], method: { model: model.id } };

    return store.remember('metrics', [version, model, choice, inputs], async () => {
      const supply = await supplyModel(model, control);
      browser.host.progress = control.onProgress;
      return browser.until(control.signal, () => call(supply));
    });
  }

  return {
    bertScore: (pairs, choice, control = {}) =>
      score(pairs, choice, control, ({ source, files }) =>
        browser.call('bertScore', [pairs, choice, source], files),
      ),
    emScore(items, loadJpegs, choice, control = {}) {
      browser.host.loadJpegs = loadJpegs;
      const inputs = items.map((item) => [item, infoOf(item.video)?.fingerprint]);
      return score(inputs, choice, control, ({ source, files }) =>
        browser.call('emScore', [items, choice, source], files),
      );
    },
    tokenSimilarity: () => Promise.reject(new Error('Only the page draws the similarity map.')),
  };
}
