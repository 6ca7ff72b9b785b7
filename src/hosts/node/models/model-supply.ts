import { basename } from 'node:path';
import type { HubModel } from '../../../inference/manifest';
import type { MetricControl } from '../../../scoring/metrics/types';
import type { DiskFile } from '../find-files';
import type { HeadlessBrowser } from '../headless/browser';
import type { ModelSource } from '../headless/page/models';
import { serveModel } from './model-hub';

/** How the hidden browser gets a model. `files` go with each call. */
export interface ModelSupply {
  source: ModelSource;
  files?: Record<string, string[]>;
}

export type SupplyModel = (model: HubModel, control: MetricControl) => Promise<ModelSupply>;

/** Each model once: from among `modelFiles` if there are any, and otherwise from the cache or by a download. */
export function modelSupplier(
  browser: HeadlessBrowser,
  modelFiles: DiskFile[] | undefined,
): SupplyModel {
  const supplies = new Map<string, Promise<ModelSupply>>();
  const supply: SupplyModel = async (model, control) => {
    if (!modelFiles) {
      const hub = await serveModel(model, control);
      browser.servers.add(hub);
      return { source: { kind: 'hub', url: hub.origin } };
    }
    const names = Object.values(model.files).map(({ name }) => basename(name));
    const paths = modelFiles
      .map(({ diskPath }) => diskPath)
      .filter((path) => names.includes(basename(path)));
    // No path in a pack begins with a slash, so this key is free.
    const key = `/${model.id}`;
    return { source: { kind: 'files', key }, files: { [key]: paths } };
  };
  return async (model, control) => {
    control.signal?.throwIfAborted();
    if (!supplies.has(model.id)) supplies.set(model.id, supply(model, control));
    return supplies.get(model.id)!;
  };
}
