import { distance } from 'fastest-levenshtein';
import { bestOf } from '../../base/best-of';
import { groupBy } from '../../base/group-by';
import { foldersOf, sharedDepth } from '../../base/paths';
import type { PackFile } from '../files';
import { quoted, warning } from '../problems';
import type { PackVideo, Problem } from '../types';
import { fileFinder, tellingFolders, type Search } from './file-finder';
import { linkFor, type VideoLinks } from './video-links';
import { joinedStem, looseStem, looseVideoName } from './video-names';

/** A video's name as a table or `pack.json` writes it. */
export interface Mention {
  name: string;
  file: string;
  where: string;
  /** Where its benchmark keeps it, should several files have the name. */
  folder?: string;
}

export interface MatchedVideos {
  videos: PackVideo[];
  idOf(name: string, file: string): string;
}

type Searched = Mention & Search;

const keyOf = (name: string, file: string): string => `${file}\0${name}`;
const pathsOf = (files: PackFile[]): string[] => files.map(({ path }) => path);

/** Every video that is named, in that order, and then every video file that is not. */
export function matchVideos(
  mentions: Mention[],
  files: PackFile[],
  links: VideoLinks,
  problems: Problem[],
): MatchedVideos {
  const find = fileFinder(files);
  const searches = new Map<string, Searched>();
  for (const mention of mentions) {
    const key = keyOf(mention.name, mention.file);
    if (!searches.has(key))
      searches.set(key, inItsFolder({ ...mention, ...find(mention.name, mention.file) }));
  }
  const claims = settleClaims([...searches.values()]);
  const used = new Set([...searches.values()].flatMap(({ best }) => best));
  const nearTo = nearNames(pathsOf(files.filter((file) => !used.has(file))));

  const paths = new Set(pathsOf(files));
  const videos = new Map<string, PackVideo>();
  const unmatched = new Map<string, PackVideo>();
  const ids = new Map<string, string>();
  for (const [key, search] of searches) {
    const { name, best, where } = search;
    const link = linkFor(name, links);
    let video: PackVideo | undefined;
    if (best.length === 1) {
      video = videos.get(best[0]!.path) ?? { ...foundVideo(best[0]!), ...link };
      const doubt = doubtAbout(search, claims);
      if (doubt) problems.push(warning(where, doubt));
    } else {
      const candidates = pathsOf(best);
      video = unmatched.get(looseVideoName(name));
      if (!video) {
        const file = best.length
          ? { kind: 'ambiguous' as const, candidates }
          : { kind: 'missing' as const };
        // The name may also be the path of a file that is some other table's video.
        const id = paths.has(name) ? `${name} (${search.file})` : name;
        video = { id, ...link, file };
        unmatched.set(looseVideoName(name), video);
        problems.push(warning(where, whyUnmatched(search, nearTo(name), video.url)));
      }
    }
    videos.set(video.id, video);
    ids.set(key, video.id);
  }
  for (const file of files) if (!videos.has(file.path)) videos.set(file.path, foundVideo(file));
  return { videos: [...videos.values()], idOf: (name, file) => ids.get(keyOf(name, file))! };
}

/** The folder may also lie inside an archive of later additions, which comes second. */
function inItsFolder(search: Searched): Searched {
  const fitting = [...search.best, ...search.runnersUp].filter(
    ({ path }) => search.folder && `/${path}`.includes(`/${search.folder}/`),
  );
  if (!fitting.length || search.best.length + search.runnersUp.length < 2) return search;
  return { ...search, best: bestOf(fitting, ({ path }) => -foldersOf(path).length), runnersUp: [] };
}

const foundVideo = ({ path, location }: PackFile): PackVideo => ({
  id: path,
  file: { kind: 'found', path, location },
});

/** One loose `ep1.mp4` cannot be both `s1/ep1` and `s2/ep1`, so neither gets it. */
function settleClaims(searches: Searched[]): Map<PackFile, Searched[]> {
  const claims = groupBy(
    searches.filter(({ best }) => best.length === 1),
    ({ best }) => best[0]!,
  );
  for (const [file, claimants] of claims) {
    const inFolders = claimants.filter(({ name }) => tellingFolders(name).length);
    const folders = inFolders.map(({ name }) => `/${tellingFolders(name).join('/')}`);
    const longest = folders.reduce((a, b) => (b.length > a.length ? b : a), '');
    if (folders.every((each) => longest.endsWith(each))) continue;
    for (const search of inFolders) {
      const own = `/${tellingFolders(file.path).join('/')}`;
      if (own.endsWith(`/${tellingFolders(search.name).join('/')}`)) continue;
      search.best = [];
      search.elsewhere.push(file);
    }
  }
  return claims;
}

function doubtAbout(search: Searched, claims: Map<PackFile, Searched[]>): string | undefined {
  const file = search.best[0]!;
  const taken = `${quoted(search.name)} was taken to be ${file.path}`;
  const spare = search.runnersUp.filter((other) => !claims.has(other));
  if (spare.length)
    return `${taken}, but the name is ambiguous: it also fits ${pathsOf(spare).join(' and ')}.`;

  const isSpelledAs = ({ name }: Searched): boolean => looseStem(name) === looseStem(file.path);
  const namesake = isSpelledAs(search) ? undefined : claims.get(file)!.find(isSpelledAs);
  if (namesake?.file === search.file)
    return `${taken}, which this table also calls ${quoted(namesake.name)}.`;

  const isBeside = (table: string): boolean =>
    sharedDepth(table, file.path) === foldersOf(table).length;
  const owner = claims
    .get(file)!
    .find(
      (other) =>
        isBeside(other.file) && foldersOf(other.file).length === foldersOf(search.file).length,
    );
  if (owner && !isBeside(search.file))
    return `${taken}, which lies beside another table, ${owner.file}.`;
  return undefined;
}

function whyUnmatched(
  { name, best, elsewhere }: Searched,
  near: string[],
  url: string | undefined,
): string {
  if (best.length) {
    return `The video ${quoted(name)} is ambiguous: it could be ${pathsOf(best).join(' or ')}. Name the file in full, with its folder.`;
  }
  let message = `The video ${quoted(name)} is missing.`;
  if (elsewhere.length)
    message += ` A file of that name is in another folder: ${pathsOf(elsewhere).join(', ')}.`;
  else if (near.length)
    message += ` Did you mean ${near.join(' or ')}? If so, correct the name or rename the file.`;
  return url ? `${message} Its link is ${url}` : message;
}

const SHORTEST_TELLING_NAME = 4;
const LETTERS_PER_SLIP = 4;
const MOST_SUGGESTIONS = 3;

const spellingOf = (path: string): { path: string; stem: string; numbers: string[] } => {
  const stem = joinedStem(path);
  return { path, stem, numbers: stem.match(/\d+(\.\d+)?/g) ?? [] };
};

/** The paths that a name may be a misspelling or a part of. `ep2` is not a slip for `ep3`. */
function nearNames(paths: string[]): (name: string) => string[] {
  const files = paths.map(spellingOf);
  return (name) => {
    const { stem, numbers } = spellingOf(name);
    const near = files.filter((file) => {
      const [short, long] = stem.length < file.stem.length ? [stem, file.stem] : [file.stem, stem];
      if (!numbers.every((number, at) => file.numbers[at] === number)) return false;
      if (short.length >= SHORTEST_TELLING_NAME && long.includes(short)) return true;
      return distance(short, long) <= long.length / LETTERS_PER_SLIP;
    });
    return bestOf(near, (file) => -distance(stem, file.stem))
      .slice(0, MOST_SUGGESTIONS)
      .map(({ path }) => path);
  };
}
