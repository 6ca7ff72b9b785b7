import { filesIn } from '../hosts/node/find-files';
import { withBrowser } from '../hosts/node/headless/browser';
import { modelSupplier } from '../hosts/node/models/model-supply';
import { LOCAL_MODELS } from '../inference/manifest';
import type { PrecisionRecall, Scored } from '../scoring/metrics/types';
import type { TextPair } from '../scoring/types';

export interface BertOptions {
  /** `roberta-large` unless given. docs/reference/metrics.md lists the others. */
  model?: string;
  precision?: 'fp32' | 'int8';
  device?: 'auto' | 'webgpu' | 'wasm';
  /** Holds the model's files as published. Without it, they are downloaded once and kept. */
  modelFolder?: string;
  signal?: AbortSignal;
}

/** BERTScore, equal to `bert_score`'s. Each call starts a hidden Chromium, so pass all the pairs. */
export async function scoreBert(
  pairs: TextPair[],
  { model: id = 'roberta-large', precision, device, modelFolder, signal }: BertOptions = {},
): Promise<Scored<PrecisionRecall>> {
  const models = LOCAL_MODELS.filter(({ use }) => use === 'bertscore');
  const model = models.find((listed) => listed.id === id);
  if (!model) {
    throw new RangeError(`model is one of ${models.map((m) => m.id).join(', ')}, not "${id}".`);
  }
  if (!pairs.length) return { scores: [], method: { model: id } };
  return withBrowser(signal, async (browser) => {
    const supplyModel = modelSupplier(browser, await filesIn(modelFolder));
    const { source, files } = await supplyModel(model, { signal });
    return browser.call('bertScore', [pairs, { model: id, precision, device }, source], files);
  });
}
