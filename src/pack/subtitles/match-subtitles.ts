import { bestOf } from '../../base/best-of';
import { groupBy } from '../../base/group-by';
import { baseName, foldersOf, sharedDepth, tidyPath, withoutExtension } from '../../base/paths';
import { warning } from '../problems';
import type { PackVideo, Problem, Subtitles } from '../types';
import { tellingFolders } from '../videos/file-finder';
import { joinedStem, looseStem, looseVideoName, nameForms } from '../videos/video-names';
import { languageOf } from './formats';
import { unrolled } from './rolling';

/** `.en`, `.zh-Hans`, `_eng`, `.forced`: what follows a video's name in its subtitles' names. */
const SUFFIX =
  /(?:\.([a-z]{2,3}(?:[-_][a-z0-9]{2,4})*|english|chinese|forced|default|auto)|[-_](en|eng|zh|chs|cht))$/i;

interface Offer {
  subtitles: Subtitles;
  suffixes: string[];
  /** False where the names match only across separators. */
  isSpelledAlike: boolean;
}

/** Gives each video the subtitles that bear its name, in the pack's language if there is a choice. */
export function withSubtitles(
  videos: PackVideo[],
  files: Subtitles[],
  language: string,
  problems: Problem[],
): PackVideo[] {
  const byStem = groupBy(videos, ({ id }) => looseStem(id));
  const byJoinedStem = groupBy(videos, ({ id }) => joinedStem(id));

  const offers = new Map<PackVideo, Offer[]>();
  for (const subtitles of files) {
    const spelled = ownersOf(subtitles.file, (name) => byStem.get(looseStem(name)));
    const isSpelledAlike = spelled.owners.length > 0;
    const { owners, suffixes } = isSpelledAlike
      ? spelled
      : ownersOf(subtitles.file, (name) => byJoinedStem.get(joinedStem(name)));
    // `ep1.mp4` and `ep1.webm` in one folder share their subtitles.
    if (new Set(owners.map(({ id }) => looseVideoName(id))).size > 1) {
      const names = owners.map(({ id }) => id).join(' or ');
      const message = `These subtitles could belong to ${names}, so they are not used. Put them beside their video, under its name.`;
      problems.push(warning(subtitles.file, message));
      continue;
    }
    if (!owners.length && videos.length) {
      problems.push(
        warning(subtitles.file, 'No video has this name, so these subtitles are not used.'),
      );
    }
    for (const owner of owners)
      offers.set(owner, [...(offers.get(owner) ?? []), { subtitles, suffixes, isSpelledAlike }]);
  }

  return videos.map((video) => {
    const best = bestOf(
      offers.get(video) ?? [],
      ({ subtitles }) => Number(subtitles.cues.length > 0),
      ({ subtitles }) => sharedDepth(subtitles.file, video.id),
      ({ suffixes }) => Number(!suffixes.includes('forced')),
      ({ suffixes }) => Number(suffixes.map(languageOf).includes(languageOf(language))),
      ({ isSpelledAlike }) => Number(isSpelledAlike),
      ({ suffixes }) => -suffixes.length,
    ).map(({ subtitles }) => subtitles);
    const [chosen, ...others] = best;
    if (!chosen) return video;
    if (others.length) {
      const message = `${video.id} uses these subtitles, and not ${others.map(({ file }) => file).join(' and ')}. Remove the ones that you do not want.`;
      problems.push(warning(chosen.file, message));
    }
    return { ...video, subtitles: { ...chosen, cues: unrolled(chosen.cues) } };
  });
}

/** Asked from the subtitles' side, so that `s1/ep1.srt` is never lent to `s2/ep1.mp4`. */
function ownersOf(
  path: string,
  videosNamed: (name: string) => PackVideo[] | undefined,
): { owners: PackVideo[]; suffixes: string[] } {
  let name = withoutExtension(baseName(path));
  const suffixes: string[] = [];
  while (!videosNamed(name)) {
    const suffix = SUFFIX.exec(name);
    if (!suffix) return { owners: [], suffixes };
    suffixes.push((suffix[1] ?? suffix[2]!).toLowerCase());
    name = name.slice(0, suffix.index);
  }
  const forms = nameForms(name);
  const folders = tellingFolders(path);
  const owners = bestOf(
    videosNamed(name)!.filter(({ id }) => !isOtherSeason(folders, tellingFolders(id))),
    ({ id }) => tellingFolders(id).filter((folder) => folders.includes(folder)).length,
    ({ id }) => Number(foldersOf(tidyPath(id)).join('/') === foldersOf(path).join('/')),
    ({ id }) => -nameForms(id).findIndex((form, at) => form === forms[at]),
    ({ file }) => Number(file.kind !== 'found' || !file.location.zipEntry),
  );
  return { owners, suffixes };
}

/** Folders such as `s1` and `s2`, which differ only in a number. */
function isOtherSeason(ours: string[], theirs: string[]): boolean {
  const pattern = (folder: string): string => folder.replace(/\d+/g, '0');
  return ours.some(
    (folder) =>
      !theirs.includes(folder) &&
      theirs.some((other) => !ours.includes(other) && pattern(other) === pattern(folder)),
  );
}
