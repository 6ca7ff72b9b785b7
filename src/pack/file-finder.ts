import { bestOf } from './best-of';
import type { PackFile } from './list-files';
import { baseName, foldersOf, sharedDepth } from './paths';
import { looseFolders, looseStem, nameForms } from './video-names';

export interface Search {
  /** The best fits: one is a match, and more are an ambiguity. */
  best: PackFile[];
  /** Files that fit as well but for the spelling of their names. */
  runnersUp: PackFile[];
  /** Files of that name whose folder contradicts the one asked for. */
  elsewhere: PackFile[];
}

/** Folders that say what kind of file they hold, and so cannot tell two files apart. */
const GENERIC_FOLDER = /^(videos?|clips?|media|movies?|data|files|mp4|portraits|images|视频)$/;

export const tellingFolders = (path: string): string[] =>
  looseFolders(path).filter((folder) => !GENERIC_FOLDER.test(folder));

function sharedEnding(a: string[], b: string[]): number {
  let count = 0;
  while (count < Math.min(a.length, b.length) && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}

/** Finds the file that a name, written in the file at `from`, most plausibly means. */
export function fileFinder(files: PackFile[]): (name: string, from: string) => Search {
  const byStem = new Map<string, PackFile[]>();
  for (const file of files) {
    const stem = looseStem(file.path);
    if (!byStem.has(stem)) byStem.set(stem, []);
    byStem.get(stem)!.push(file);
  }

  return (name, from) => {
    const forms = nameForms(name);
    const wanted = tellingFolders(name);
    const folderFit = ({ path }: PackFile): number => sharedEnding(wanted, tellingFolders(path));
    // `s1/ep1` must never be answered from `s2/ep1.mp4`, but a loose `ep1.mp4` may be it.
    const contradicts = (file: PackFile): boolean => {
      const own = tellingFolders(
        file.path.split('/').slice(sharedDepth(file.path, from)).join('/'),
      );
      return (
        sharedEnding(wanted, own) < Math.min(wanted.length, own.length) &&
        folderFit(file) < wanted.length
      );
    };

    const named = byStem.get(forms.at(-1)!) ?? [];
    const placed = bestOf(
      named.filter((file) => !contradicts(file)),
      folderFit,
      ({ path }) => sharedEnding(looseFolders(name), looseFolders(path)),
      ({ path }) => sharedDepth(path, from),
    );
    const best = bestOf(
      placed,
      ({ path }) => -nameForms(path).findIndex((form, at) => form === forms[at]),
      // A path that leads straight from the table to a file means that file.
      ({ path }) =>
        Number(foldersOf(path).length === sharedDepth(path, from) + looseFolders(name).length),
    );
    return {
      best: withoutZippedCopies(best),
      runnersUp: placed.filter((file) => !best.includes(file)),
      elsewhere: named.filter(contradicts),
    };
  };
}

/** A zip often lies beside the folder that it was unpacked to. */
function withoutZippedCopies(files: PackFile[]): PackFile[] {
  const isUnpacked = ({ path, location }: PackFile): boolean =>
    files.some(
      (other) =>
        !other.location.zipEntry &&
        other.location.size === location.size &&
        baseName(other.path) === baseName(path) &&
        other.path.endsWith(location.zipEntry!.name),
    );
  return files.filter((file) => !file.location.zipEntry || !isUnpacked(file));
}
