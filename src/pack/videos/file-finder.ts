import { bestOf } from '../../base/best-of';
import { groupBy } from '../../base/group-by';
import { oncePerText } from '../../base/memoise';
import { baseName, foldersOf, sharedDepth } from '../../base/paths';
import type { PackFile } from '../files';
import { joined, joinedStem, looseFolders, looseStem, nameForms } from './video-names';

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

export const tellingFolders: (path: string) => string[] = oncePerText((path) =>
  looseFolders(path)
    .filter((folder) => !GENERIC_FOLDER.test(folder))
    .map(joined),
);

function sharedEnding(a: string[], b: string[]): number {
  let count = 0;
  while (count < Math.min(a.length, b.length) && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}

/** Finds the file that a name, written in the file at `from`, most plausibly means. */
export function fileFinder(files: PackFile[]): (name: string, from: string) => Search {
  const byStem = groupBy(files, ({ path }) => joinedStem(path));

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

    // ActivityNet's files have a prefix that the tables made from it leave out.
    const named = byStem.get(joinedStem(name)) ?? byStem.get(joinedStem(`v_${name}`)) ?? [];
    const bestPlaced = (among: PackFile[]): PackFile[] =>
      bestOf(
        among,
        folderFit,
        ({ path }) => sharedEnding(looseFolders(name), looseFolders(path)),
        ({ path }) => sharedDepth(path, from),
      );
    const possible = named.filter((file) => !contradicts(file));
    // Other separators count only where no file has the name's own.
    const placed = bestPlaced(
      bestOf(possible, ({ path }) => Number(looseStem(path) === forms.at(-1))),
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
      runnersUp: [...new Set([...placed, ...bestPlaced(possible)])].filter(
        (file) => !best.includes(file),
      ),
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
