import manifest from '../../models/manifest.json' with { type: 'json' };
import { describeFiles } from '../../src/inference/describe-files';
import type { Entry, HubModel, ManifestEntry } from '../../src/inference/manifest';
import known from '../fixtures/models/tiny-scores.json' with { type: 'json' };
import { TINY_HEAD_SIZE, tinyFiles, tinyLayer } from './tiny-model-files';

export const REAL_MANIFEST = manifest as unknown as ManifestEntry[];

/** The path at which a hub serves one of a model's files. */
export const hubPath = ({ repository, revision }: Entry<HubModel>, name: string) =>
  `/${repository}/resolve/${revision}/${name}`;

/** A tiny model under each listed id and label, and their files by hub path. */
export async function tinyManifest() {
  const hub = new Map<string, File>();
  const entries: ManifestEntry[] = [];
  for (const real of REAL_MANIFEST) {
    const { kind } = real.network;
    const entry = {
      ...real,
      repository: `tiny/${real.id}`,
      revision: 'tiny',
      layer: tinyLayer(kind),
      network: { ...real.network, headSize: TINY_HEAD_SIZE },
      selfCheck: { ...real.selfCheck, expected: known[kind].selfCheck },
    };
    const blobs = tinyFiles(kind);
    for (const role of ['tokenizer', 'weights'] as const) {
      const { name } = real.files[role];
      hub.set(hubPath(entry, name), new File([blobs[role]], name));
    }
    const files = await describeFiles(entry, blobs, { maxBytes: 40_000, minGapBytes: 1000 });
    entries.push({ ...entry, files });
  }
  return { entries, hub };
}
