import { BlobReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { asFilePath, videoNamer } from '../authoring/export-name';
import { textFile, type NamedBlob } from '../authoring/publish/pack-files';
import { writeZip, type ZipControl } from '../authoring/publish/write-zip';
import { groupBy } from '../base/group-by';
import { messageOf } from '../base/message-of';
import { baseName } from '../base/paths';
import { decodeText } from '../formats/decode-text';
import { fileEntries, unpack } from '../formats/zip-entries';
import { fileKind, isClutter } from '../pack/file-kinds';
import { webVtt } from '../pack/subtitles/write-subtitles';
import type { Pack, PackVideo } from '../pack/types';
import { stemOf } from '../pack/videos/video-names';
import { fileStem } from '../reports/file-stem';
import { LESSON_ITEM, titleOf, type Lesson } from './lesson';
import { lessonText, readLessonText } from './lesson-text';

/** JSON, under a name that a pack's reader passes over: the rest of the zip is a pack of videos. */
const LESSON_ENTRY = 'lesson.throughline';
const LARGEST_ENTRY_BYTES = 64 * 2 ** 20;

export interface CarriedVideo {
  pack: Pack;
  video: PackVideo;
  blob: Blob;
}

export const lessonFileName = (lesson: Lesson): string => `${fileStem(titleOf(lesson))}.lesson.zip`;

export function writeLessonFile(
  lesson: Lesson,
  videos: CarriedVideo[],
  control?: ZipControl,
): Promise<Blob> {
  const described = textFile(LESSON_ENTRY, lessonText(lesson, 2));
  return writeZip([described, ...(videos.length ? videoPack(lesson, videos) : [])], control);
}

function videoPack(lesson: Lesson, videos: CarriedVideo[]): NamedBlob[] {
  const nameFor = videoNamer([]);
  const named = videos.map((each) => ({ ...each, name: nameFor(asFilePath(each.video)) }));
  const byPack = [...groupBy(named, ({ pack }) => pack)];
  const series = byPack.flatMap(([pack, own]) =>
    pack.series.flatMap(({ title, genre, theme, episodes, characters }) => {
      const carried = episodes.flatMap((id) => own.find((v) => v.video.id === id)?.name ?? []);
      const cast = characters.map(({ name, description }) => ({ name, description }));
      return carried.length ? [{ title, genre, theme, episodes: carried, characters: cast }] : [];
    }),
  );
  const manifest = {
    format: 1,
    title: `Videos of the lesson “${titleOf(lesson)}”`,
    language: videos[0]!.pack.language,
    licence: [...new Set(byPack.flatMap(([{ licence }]) => licence ?? []))].join('; '),
    series,
  };
  return [
    textFile('pack.json', JSON.stringify(manifest, null, 2)),
    ...named.flatMap(({ name, blob, video: { subtitles } }) => [
      { path: `videos/${name}`, blob },
      ...(subtitles
        ? [textFile(`videos/${stemOf(name)}.vtt`, webVtt(subtitles.cues, subtitles.transcribedBy))]
        : []),
    ]),
  ];
}

interface Entry {
  path: string;
  size: number;
  read(): Promise<ArrayBuffer | Uint8Array>;
}

/** Reads a lesson's zip, or the folder that it was unpacked to. */
export async function readLessonFiles(
  files: { path: string; file: Blob }[],
): Promise<{ lesson: Lesson; carriesVideos: boolean }> {
  const entries = (await Promise.all(files.map(entriesOf))).flat();
  const [entry, ...others] = entries.filter(({ path }) => baseName(path) === LESSON_ENTRY);
  if (others.length) throw new Error('These files hold several lessons. Open one at a time.');
  const name = files[0]!.path.split('/')[0]!;
  if (!entry) {
    throw new Error(
      `${name} holds no lesson. A lesson's file ends in .lesson.zip; videos and questions go under Packs.`,
    );
  }
  if (entry.size > LARGEST_ENTRY_BYTES) throw new Error(`${name} holds more than a lesson can.`);
  const bytes = await entry.read().catch(damaged(name));
  return {
    lesson: readLessonText(name, await decodeText(new Uint8Array(bytes)), LESSON_ITEM),
    carriesVideos: entries.some(({ path }) => fileKind(path) === 'video'),
  };
}

async function entriesOf({ path, file }: { path: string; file: Blob }): Promise<Entry[]> {
  if (fileKind(path) !== 'zip') return [{ path, size: file.size, read: () => file.arrayBuffer() }];
  const reader = new ZipReader(new BlobReader(file), { useWebWorkers: false });
  return (await fileEntries(reader, 'packFiles').catch(damaged(path))).flatMap((entry) =>
    isClutter(entry.filename)
      ? []
      : { path: entry.filename, size: entry.uncompressedSize, read: () => unpack(entry) },
  );
}

const damaged =
  (name: string) =>
  (cause: unknown): never => {
    const message = `${name} is cut short or damaged (${messageOf(cause)}). Copy it again.`;
    throw new Error(message, { cause });
  };
