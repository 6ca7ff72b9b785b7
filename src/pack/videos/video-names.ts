import { oncePerText } from '../../base/memoise';
import { baseName, foldersOf, tidyPath, withoutExtension } from '../../base/paths';
import { fileKind } from '../file-kinds';

/** Equal across letter case, Unicode forms and kinds of space. */
export const folded = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();

/** `ep1.5` keeps its ending; only a video's extension is dropped. */
export const stemOf = (name: string): string =>
  fileKind(name) === 'video' ? withoutExtension(name) : name;

/** Without padding zeros, or the `.0` that a data frame gives to a whole number. */
const unpadded = (stem: string): string =>
  stem.replace(/^(\d+)\.0+$/, '$1').replace(/(?<![\d.])0+(?=\d)/g, '');

/** The last part of a path in ever looser forms. Two names match at the first form they share. */
export const nameForms: (path: string) => string[] = oncePerText((path) => {
  const name = baseName(tidyPath(path)).normalize('NFC');
  const stem = stemOf(name);
  return [name, folded(name), stem, folded(stem), unpadded(folded(stem))];
});

export const looseStem = (path: string): string => nameForms(path).at(-1)!;

const SEPARATORS = /[\s_\p{Pd}−.,:·・、'’]+/gu;

/**
 * Without what separates words. Numbers stay apart, so that `1-1` is not `11`, and `1.5` is neither
 * `15` nor `1-5`. A mark at either end separates nothing, and stays.
 */
export function joined(name: string): string {
  const words = name.replace(SEPARATORS, (marks, at: number) => {
    const [before, after] = [name[at - 1], name[at + marks.length]];
    if (!before || !after) return '-';
    if (!/\d\d/.test(before + after)) return '';
    return /^[.,]$/.test(marks) ? marks : '-';
  });
  return unpadded(words);
}

/** Weaker than `looseStem`: one spelling for `water_cycle` and `Water Cycle.mp4`. */
export const joinedStem = (path: string): string => joined(looseStem(path));

/** A zip counts as the folder that it would unpack to. */
export const looseFolders: (path: string) => string[] = oncePerText((path) =>
  foldersOf(tidyPath(path))
    .filter((folder) => folder !== '..')
    .map((folder) => unpadded(folded(folder).replace(/\.zip$/, ''))),
);

/** One spelling for `7`, `007.mp4` and `.\7.MP4`. */
export const looseVideoName = (path: string): string =>
  [...looseFolders(path), looseStem(path)].join('/');
