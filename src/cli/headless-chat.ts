import { basename } from 'node:path';
import type { ChatModel } from '../inference/generation/types';
import type { GenerateLocally } from '../providers/browser/answer';
import type { MetricProgress } from '../scoring/metrics/types';
import { findFiles } from './find-files';
import type { ReportFlags } from './flags';
import type { HeadlessBrowser } from './headless/browser';
import type { ModelSource } from './headless/page';
import { serveModel } from './model-hub';
import { showProgress, tell } from './terminal';

interface Supply {
  source: ModelSource;
  files?: Record<string, string[]>;
  close?(): void;
}

/** Runs `browser` models in the hidden browser. Nothing is fetched until a request needs it. */
export function headlessChat(
  browser: HeadlessBrowser,
  { models, device = 'auto' }: Pick<ReportFlags, 'models' | 'device'>,
): { generate: GenerateLocally; close(): void } {
  const supplies = new Map<string, Supply>();
  let lastTurn: Promise<unknown> = Promise.resolve();

  async function supply(model: ChatModel, signal: AbortSignal | undefined): Promise<Supply> {
    if (!models) {
      const hub = await serveModel(model, { signal, onProgress: showDownload });
      return { source: { kind: 'hub', url: hub.origin }, close: hub.close };
    }
    const names = Object.values(model.files).map(({ name }) => name);
    const paths = (await findFiles([models])).files
      .map(({ diskPath }) => diskPath)
      .filter((path) => names.includes(basename(path)));
    const key = `/${model.id}`;
    return { source: { kind: 'files', key }, files: { [key]: paths } };
  }

  const generate: GenerateLocally = async (model, turn, cancel) => {
    if (!supplies.has(model.id)) {
      supplies.set(model.id, await supply(model, cancel));
      tell(`Loading ${model.label}. Without a graphics card, each new frame takes many seconds.`);
    }
    const { source, files } = supplies.get(model.id)!;
    return browser.until(cancel, () =>
      browser.call('generate', [model, turn, device, source], files),
    );
  };

  return {
    // An experiment's models take turns, so that only one is in memory.
    generate(...request) {
      const outcome = lastTurn.then(() => generate(...request));
      lastTurn = outcome.catch(() => {});
      return outcome;
    },
    close: () => supplies.forEach((supplied) => supplied.close?.()),
  };
}

function showDownload(progress: MetricProgress): void {
  if (progress.kind !== 'downloading') return;
  showProgress(`Downloading: ${Math.floor((100 * progress.loadedBytes) / progress.totalBytes)}%`);
}
