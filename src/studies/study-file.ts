import type { NamedBlob } from '../authoring/publish/pack-files';
import { baseName } from '../base/paths';
import { decodeText } from '../formats/decode-text';
import { inputFileFromBlob } from '../pack/files';
import { openLocation } from '../pack/open-location';
import type { Problem } from '../pack/types';
import type { Paper } from './paper';
import { readFormat, STUDY_FORMAT } from './read-format';
import {
  CONTENTS,
  CONTENTS_FILE,
  mediaOf,
  type Contents,
  type Still,
  type StudyMedia,
} from './study-contents';

export const STUDY_FILE_ENDING = '.tlstudy';
const KIND = 'throughline-study';

/** What goes into the file for one video. */
export interface PackedVideo {
  copy?: Blob;
  stills?: Still[];
}

/**
 * A zip whose files are only numbered. `pack` is called for one video at a time. With the files of
 * the participants' `page`, it unpacks to a folder that a web host can serve.
 */
export async function writeStudyFile(
  paper: Paper,
  pack: (at: number) => Promise<PackedVideo>,
  page: NamedBlob[] = [],
): Promise<Blob> {
  const { BlobReader, BlobWriter, ZipWriter } =
    await import('@zip.js/zip.js/lib/zip-core-custom.js');
  // Stored, not deflated, so that a phone plays a video straight from its place in the file.
  const zip = new ZipWriter(new BlobWriter('application/octet-stream'), {
    level: 0,
    useWebWorkers: false,
  });
  const add = async (name: string, blob: Blob): Promise<string> =>
    (await zip.add(name, new BlobReader(blob))).filename;

  for (const { path, blob } of page) await add(path, blob);
  const media: Contents['media'] = [];
  for (const at of paper.videos.keys()) {
    const { copy, stills } = await pack(at);
    const named = [];
    for (const [frame, { timeSeconds, picture }] of (stills ?? []).entries()) {
      named.push({ timeSeconds, name: await add(`${at + 1}-${frame + 1}.jpg`, picture) });
    }
    const video = copy && (await add(`${at + 1}.${copy.type.split('/')[1]}`, copy));
    media.push({ video, stills: stills && named });
  }
  // Every copy starts at its first frame, or at its clip's.
  const videos = paper.videos.map((video) => ({
    ...video,
    firstFrameSeconds: 0 - (video.clip?.startSeconds ?? 0),
  }));
  const contents = { kind: KIND, format: STUDY_FORMAT, paper: { ...paper, videos }, media };
  await add(CONTENTS_FILE, new Blob([JSON.stringify(contents)]));
  return zip.close();
}

export async function readStudyFile(
  name: string,
  file: Blob,
): Promise<{ paper: Paper; media: StudyMedia }> {
  const otherwise = `is not a study file, or did not arrive whole. Ask the organiser for the file that ends in ${STUDY_FILE_ENDING}.`;
  const { listZip } = await import('../pack/zip');
  const problems: Problem[] = [];
  const listed = await listZip(inputFileFromBlob(name, file), problems).catch(() => []);
  const entries = new Map(listed.map((entry) => [baseName(entry.path), entry]));
  const bytes = await entries
    .get(CONTENTS_FILE)
    ?.bytes()
    .catch(() => undefined);
  if (!bytes) throw new Error(`${name} ${otherwise}`);
  const text = await decodeText(bytes);
  const contents = readFormat(name, text, { kind: KIND, otherwise, schema: CONTENTS });

  async function open(entryName: string): Promise<Blob> {
    const entry = entries.get(entryName);
    if (!entry) throw new Error('The study file does not hold this video.');
    return openLocation(entry.location, file);
  }
  return { paper: contents.paper, media: mediaOf(contents, open) };
}
