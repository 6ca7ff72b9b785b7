import { oneAtATime } from '../../../base/in-lanes';
import type { Device } from '../../../inference/model-runner';
import type { GenerateLocally } from '../../../providers/browser/answer';
import type { MetricProgress } from '../../../scoring/metrics/types';
import { showProgress, tell } from '../caller';
import type { HeadlessBrowser } from '../headless/browser';
import type { SupplyModel } from './model-supply';

/** Runs `browser` models in the hidden browser. Nothing is fetched until a request needs it. */
export function headlessChat(
  browser: HeadlessBrowser,
  supplyModel: SupplyModel,
  device: Device | 'auto' = 'auto',
): GenerateLocally {
  const loaded = new Set<string>();
  // An experiment's models take turns, so that only one is in memory.
  const inTurn = oneAtATime();
  return (model, turn, cancel) =>
    inTurn(async () => {
      const { source, files } = await supplyModel(model, {
        signal: cancel,
        onProgress: showDownload,
      });
      if (!loaded.has(model.id))
        tell(`Loading ${model.label}. Without a graphics card, each new frame takes many seconds.`);
      loaded.add(model.id);
      return browser.until(cancel, () =>
        browser.call('generate', [model, turn, device, source], files),
      );
    });
}

function showDownload(progress: MetricProgress): void {
  if (progress.kind !== 'downloading') return;
  showProgress(`Downloading: ${Math.floor((100 * progress.loadedBytes) / progress.totalBytes)}%`);
}
