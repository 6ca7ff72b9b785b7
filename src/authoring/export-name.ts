import { baseName, extensionOf, foldersOf, tidyPath, withoutExtension } from '../base/paths';
import { plainText } from '../base/plain-text';
import { fileKind } from '../pack/file-kinds';
import type { PackVideo } from '../pack/types';
import { joinedStem } from '../pack/videos/video-names';

/** A name that every file system takes, and that a pack's reader neither hides nor shortens. */
export function safeStem(written: string, fallback: string): string {
  const stem = [
    ...plainText(written).replace(/[\s\\/:*?"<>|]+/g, (run) => (run === ' ' ? run : '-')),
  ]
    .slice(0, 80)
    .join('')
    .replace(/^[\s.~$-]+|[\s.-]+$/g, '');
  return (fileKind(stem) === 'video' ? stem.replaceAll('.', '-') : stem) || fallback;
}

/** A folder of frames is handed on as the one file that it is played as. */
export const asFilePath = ({ id, file }: PackVideo): string =>
  file.kind === 'found' && file.location.frames ? `${id}.avi` : id;

/** Names each video so that no two can be confused, keeping its own name where it can. */
export function videoNamer(taken: string[]): (path: string) => string {
  const stems = new Set(taken.map(joinedStem));
  return (written) => {
    const path = tidyPath(written);
    const hasExtension = fileKind(path) === 'video';
    const own = hasExtension ? withoutExtension(baseName(path)) : baseName(path);
    const ending = hasExtension ? `.${extensionOf(path)}` : '';
    let stem = safeStem(own, 'video');
    if (stems.has(joinedStem(stem)))
      stem = safeStem(`${foldersOf(path).at(-1) ?? ''}-${stem}`, stem);
    const base = stem;
    for (let copy = 2; stems.has(joinedStem(stem)); copy++) stem = `${base}-${copy}`;
    stems.add(joinedStem(stem));
    return stem + ending;
  };
}
