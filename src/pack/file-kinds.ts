import { nameLookup } from '../base/name-key';
import { baseName, extensionOf, sharedFolders } from '../base/paths';

export type FileKind =
  'manifest' | 'table' | 'subtitles' | 'video' | 'audio' | 'image' | 'zip' | 'archive';

/** A generated film, which is data that is drawn when it is needed. */
export const FILM_EXTENSION = 'tlfilm';

export const isFilm = (path: string): boolean => extensionOf(path) === FILM_EXTENSION;

/** It is a video to a table that names it, and a picture to a character. */
export const isGif = (path: string): boolean => extensionOf(path) === 'gif';

const VIDEO_EXTENSIONS =
  'mp4 m4v mov webm mkv avi divx wmv asf flv f4v mpg mpeg vob ogv 3gp 3g2 ts mts m2ts rm rmvb mxf gif';

const kindOfExtension = nameLookup({
  table: 'csv tsv tab txt json jsonl ndjson xlsx xlsm xls ods parquet'.split(' '),
  subtitles: ['srt', 'vtt', 'webvtt', 'ass', 'ssa'],
  video: [...VIDEO_EXTENSIONS.split(' '), FILM_EXTENSION],
  audio: ['m4a', 'mp3', 'wav', 'flac', 'ogg', 'opus', 'aac'],
  image: ['jpg', 'jpeg', 'png', 'webp', 'avif', 'bmp'],
  zip: [],
  archive: ['rar', '7z', 'tar', 'gz', 'tgz', 'xz', 'bz2', 'z01'],
});

export function fileKind(path: string): FileKind | undefined {
  if (baseName(path).toLowerCase() === 'pack.json') return 'manifest';
  return kindOfExtension(extensionOf(path));
}

/** What operating systems, editors and Office leave beside a person's files. */
export const isClutter = (path: string): boolean =>
  path.split('/').some((name) => /^(\.(?!\.?$)|~\$|__MACOSX$|node_modules$)/.test(name));

/** The folder that the person chose may itself have a hidden name. */
export function withoutClutter<File extends { path: string }>(files: File[]): File[] {
  const rootDepth = sharedFolders(files.map(({ path }) => path)).length;
  return files.filter(({ path }) => !isClutter(path.split('/').slice(rootDepth).join('/')));
}
