import { stat } from 'node:fs/promises';
import { messageOf } from '../base/message-of';
import { fileCause } from '../hosts/node/errors';
import { loadPack } from '../hosts/node/load-pack';
import { sampleFolder } from '../hosts/node/loopback-server';
import type { RunOptions } from '../hosts/node/run/options';
import { inputFileFromBlob, type InputFile } from '../pack/files';
import { isAddress } from '../pack/remote/address';
import { readSubtitles as readSubtitleBytes } from '../pack/subtitles/read-subtitles';
import type { Cue, Pack, Problem } from '../pack/types';
import { forProgram, refuse } from './input-error';
import { rememberFiles } from './pack-files';
import { bytesOf, type FileSource } from './sources';

/** The folder of the sample pack that comes with the package. */
export const SAMPLE_PACK: string = sampleFolder();

/**
 * Reads folders, zips, tables, videos, subtitles and addresses on the web as one pack. A row or file
 * that cannot be read is left out and listed in `problems`. Videos are matched to their questions,
 * and neither decoded nor fetched, unless their archive can only be read whole.
 */
export async function readPack(
  sources: FileSource | FileSource[],
  { signal, onEvent }: Pick<RunOptions, 'signal' | 'onEvent'> = {},
): Promise<Pack> {
  const given = [sources].flat();
  const paths = given.filter((source) => typeof source === 'string');
  for (const path of paths.filter((each) => !isAddress(each))) {
    await stat(path).catch((cause) => refuse(path, fileCause(cause)));
  }
  const inMemory: InputFile[] = [];
  for (const source of given.filter((source) => typeof source !== 'string')) {
    const { name, bytes } = await bytesOf(source);
    inMemory.push(inputFileFromBlob(name, new Blob([bytes])));
  }
  const { pack, files } = await forProgram(onEvent, () => loadPack(paths, { inMemory, signal }));
  rememberFiles(pack, [...files, ...inMemory]);
  return pack;
}

/** Reads SRT, WebVTT or ASS in any common encoding, as plain text in order of time. */
export async function readSubtitles(
  source: FileSource,
): Promise<{ cues: Cue[]; problems: Problem[] }> {
  const { name, bytes } = await bytesOf(source, 'subtitleBytes');
  return readSubtitleBytes(name, bytes).catch((cause) => refuse(name, messageOf(cause)));
}
