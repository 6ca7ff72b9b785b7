import { firstOfEach } from '../../../base/group-by';
import { baseName } from '../../../base/paths';
import { videosOf, type Lesson, type LessonItem } from '../../../lessons/lesson';
import type { PackVideo } from '../../../pack/types';
import type { OpenPack } from '../../packs/open-pack.svelte';
import { packLibrary } from '../../packs/pack-library.svelte';
import { bestCopy, foundIn, type FoundVideo } from '../../runs/run-videos';
import type { Example } from '../deck/slide';

/** A video by its content, first in the item's own pack; failing that, by its name in that pack. */
export function findLessonVideo(item: LessonItem, id: string): FoundVideo | undefined {
  const own = packLibrary.packs.find((open) => open.id === item.pack.id);
  const fingerprint = item.fingerprints[id];
  const packs = fingerprint ? [...(own ? [own] : []), ...packLibrary.packs] : [];
  const copies = packs.flatMap((open) =>
    [...open.probes].flatMap(
      ([video, { info }]) => (info?.fingerprint === fingerprint && foundIn(open, video)) || [],
    ),
  );
  return bestCopy(copies, id) ?? (own && foundIn(own, id));
}

export const lessonExample = (item: LessonItem): Example => ({
  question: item.question,
  note: item.note,
  find: (video) => findLessonVideo(item, video),
});

const isThere = (found: FoundVideo | undefined): found is FoundVideo =>
  found?.video.file.kind === 'found';

/** The lesson's videos that this browser has, each once. */
export function videosAtHand({ items }: Lesson): FoundVideo[] {
  const found = items.flatMap((item) =>
    videosOf(item.question).map((id) => findLessonVideo(item, id)),
  );
  return firstOfEach(found.filter(isThere), ({ video }) => video);
}

export function missingVideos({ items }: Lesson): { item: LessonItem; video: string }[] {
  return items.flatMap((item) =>
    videosOf(item.question)
      .filter((video) => !isThere(findLessonVideo(item, video)))
      .map((video) => ({ item, video })),
  );
}

/** What has yet to be fetched. A missing video's namesake shows only then whether it is the same. */
export function videosOnWeb(lesson: Lesson): { open: OpenPack; videos: PackVideo[] }[] {
  const own = new Set(videosAtHand(lesson).map(({ video }) => video));
  const hosted = missingVideos(lesson).filter(({ item }) => item.pack.url);
  const names = new Set(hosted.map(({ video }) => baseName(video)));
  // The player itself offers a lone video.
  if (own.size < 2 && !hosted.length) return [];
  return packLibrary.packs.map((open) => {
    const mayBeMissed = (video: PackVideo): boolean =>
      names.has(baseName(video.id)) && open.isOnWeb(video) && !open.probes.has(video.id);
    return {
      open,
      videos: open.pack.videos.filter((video) => own.has(video) || mayBeMissed(video)),
    };
  });
}
