import { inputFileFromBlob, type InputFile } from '../../pack/files';
import { baseName } from '../../pack/paths';
import { readPack } from '../../pack/read-pack';
import type { PackRecord, SourceRecord } from '../../store/database';
import { listed } from '../wording';
import { sourceOf, type SourceMatch } from './match-sources';

export interface Revision {
  record: PackRecord;
  /** The files that changed, and the videos in them. */
  stale: { paths: string[]; videos: string[] };
}

/** Reads a pack again with some files added, replaced or taken out. Loose videos need not be at hand. */
export async function revisedPack(
  record: PackRecord,
  atHand: ReadonlyMap<string, Blob>,
  given: SourceMatch[],
  takenOut: string[] = [],
): Promise<Revision> {
  const fresh = given.filter(({ kind }) => kind !== 'same');
  const changedPaths = new Set([...fresh.map(({ path }) => path), ...takenOut]);
  const sources = [
    ...record.sources.filter((s) => !changedPaths.has(s.path)),
    ...fresh.map(sourceOf),
  ];
  const files = new Map([...atHand, ...given.map(({ path, file }) => [path, file] as const)]);

  const needed = new Set<string>();
  const inputOf = (source: SourceRecord): InputFile => {
    const file = files.get(source.path);
    if (file) return inputFileFromBlob(source.path, file, source.modifiedMs);
    const read = async (): Promise<never> => {
      needed.add(baseName(source.path));
      throw new Error('The file is not at hand.');
    };
    return { ...source, read };
  };
  const pack = await readPack(sources.map(inputOf));
  if (needed.size) {
    throw new Error(`Nothing was changed. Give ${listed([...needed])} again first.`);
  }

  const videos = [...record.pack.videos, ...pack.videos]
    .filter(({ file }) => file.kind === 'found' && changedPaths.has(file.location.source))
    .map(({ id }) => id);
  return { record: { ...record, pack, sources }, stale: { paths: [...changedPaths], videos } };
}
