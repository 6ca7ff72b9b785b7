import { bestOf } from '../../base/best-of';
import { groupBy } from '../../base/group-by';
import { baseName, extensionOf, foldersOf, tidyPath } from '../../base/paths';
import { countOf } from '../../base/wording';
import { excessOver } from '../../formats/limits';
import { isGif } from '../file-kinds';
import type { PackFile } from '../files';
import { error, warning } from '../problems';
import type { Problem } from '../types';
import { folded, joinedStem } from './video-names';

/** That of the TVQA frames in MVBench, which are the best known. */
const USUAL_FRAME_RATE = 3;
/** With nothing to name it, fewer numbered pictures than this are taken for mere pictures. */
const FEWEST_UNNAMED_FRAMES = 8;
const FRAME_TYPES: Record<string, string> = { jpg: 'JPEG', jpeg: 'JPEG', png: 'PNG' };

export interface Naming {
  /** The videos that tables and `pack.json` name. */
  names: string[];
  portraits: string[];
  /** Pictures a second, if the pack or its benchmark states it. */
  frameRate?: number;
}

/**
 * The pack's video files, with the GIFs and folders of frames that are meant as videos: those that
 * are named or, where nothing is, those that are not portraits. One that only shares its name with
 * a video file, as its thumbnail or its extracted frames would, is not.
 */
export function withPictureVideos(
  videos: PackFile[],
  images: PackFile[],
  { names, portraits, frameRate }: Naming,
  problems: Problem[],
): PackFile[] {
  const fileName = (path: string): string => folded(baseName(tidyPath(path)));
  if (!images.length && !videos.some(({ path }) => isGif(path))) return videos;
  const distinct = [...new Set(names)];
  const [stems, fileNames] = [new Set(distinct.map(joinedStem)), new Set(distinct.map(fileName))];
  const portraitNames = new Set(portraits.map(fileName));
  const taken = new Set(videos.flatMap(({ path }) => (isGif(path) ? [] : joinedStem(path))));
  const isFree = (path: string): boolean => !taken.has(joinedStem(path));
  const isNamed = (path: string): boolean => stems.has(joinedStem(path));
  const isPortrait = ({ path }: PackFile): boolean => portraitNames.has(fileName(path));
  const takesAll = !names.length;

  const files = videos.filter(
    (file) =>
      !isGif(file.path) ||
      fileNames.has(fileName(file.path)) ||
      (isFree(file.path) && (takesAll ? !taken.size && !isPortrait(file) : isNamed(file.path))),
  );
  const frames = images.filter((file) => FRAME_TYPES[extensionOf(file.path)] && !isPortrait(file));
  const folders = [...groupBy(frames, ({ path }) => foldersOf(path).join('/'))]
    .filter(([path]) => path && isFree(path))
    .filter(([path, pictures]) => (takesAll ? !taken.size && isSequence(pictures) : isNamed(path)))
    .flatMap(([path, pictures]) => folderVideo(path, pictures, frameRate, problems) ?? []);
  if (folders.length && !frameRate) {
    const message = `Folders of frames are taken to hold ${USUAL_FRAME_RATE} pictures a second. If they hold another number, give it as "frame_rate" in pack.json.`;
    problems.push(warning(folders[0]!.path, message));
  }
  return [...files, ...folders];
}

const patternOf = ({ path }: PackFile): string =>
  `${FRAME_TYPES[extensionOf(path)]} ${baseName(path).replace(/\d+|\.\w+$/g, '#')}`;

/** The largest group of pictures of one type whose names differ only in their numbers. */
const sequenceIn = (pictures: PackFile[]): PackFile[] =>
  bestOf([...groupBy(pictures, patternOf).values()], ({ length }) => length)[0]!;

const isSequence = (pictures: PackFile[]): boolean =>
  sequenceIn(pictures).length >= FEWEST_UNNAMED_FRAMES;

/** `pictures` are in natural order, so that `2.jpg` comes before `10.jpg`. */
function folderVideo(
  path: string,
  pictures: PackFile[],
  perSecond = USUAL_FRAME_RATE,
  problems: Problem[],
): PackFile | undefined {
  const frames = sequenceIn(pictures);
  if (frames.length < pictures.length) {
    const stray = pictures.find((picture) => patternOf(picture) !== patternOf(frames[0]!))!;
    const strays = `${countOf(pictures.length - frames.length, 'picture')}, such as ${baseName(stray.path)}`;
    const like = `Frames are of one type and numbered alike, as ${baseName(frames[0]!.path)} is.`;
    // Where most would be left out, nothing tells which are the video.
    if (frames.length <= pictures.length / 2) {
      problems.push(
        error(path, `This folder is not read as a video, because of ${strays}. ${like}`),
      );
      return undefined;
    }
    problems.push(warning(path, `This video leaves out ${strays}. ${like}`));
  }
  const files = frames.map(({ location }) => location);
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const excess = excessOver('frameFolderBytes', size);
  if (excess) return void problems.push(error(path, `This folder is left out: ${excess}.`));
  const location = { source: files[0]!.source, size, frames: { perSecond, files } };
  return { ...frames[0]!, path, kind: 'video', location };
}
