import { groupBy } from '../../base/group-by';
import { baseName } from '../../base/paths';
import type { Run } from '../../evaluation/types';
import type { LoadFrames, LoadMedia } from '../../evaluation/video-requests';
import type { VideoInfo } from '../../media/types';
import { isFromSamePlace } from '../../pack/remote/address';
import type { PackVideo } from '../../pack/types';
import type { OpenPack } from '../packs/open-pack.svelte';

export interface FoundVideo {
  open: OpenPack;
  video: PackVideo;
  info?: VideoInfo;
}

function withInfo(open: OpenPack, video: PackVideo): FoundVideo {
  // A file that does not decode may have `info` too, and must not count as at hand.
  const probe = open.probes.get(video.id);
  return { open, video, info: probe?.kind === 'ok' ? probe.info : undefined };
}

export function foundIn(open: OpenPack, id: string): FoundVideo | undefined {
  const video = open.pack.videos.find((each) => each.id === id);
  return video && withInfo(open, video);
}

/** Twins can share an episode's pictures, but not its subtitles or its series, so the name decides. */
export const bestCopy = (copies: FoundVideo[], id: string): FoundVideo | undefined =>
  copies.find(({ video }) => video.id === id) ??
  copies.find(({ video }) => baseName(video.id) === baseName(id)) ??
  copies[0];

/**
 * Where a run's videos are now, by the run's ids. One that was opened is known by its content, in
 * any pack. One that was missing is whatever the pack now gives its questions.
 */
export function findVideos(run: Run, packs: OpenPack[]): Map<string, FoundVideo> {
  const own =
    packs.find(({ id }) => id === run.pack.id) ??
    packs.find(({ pack }) => isFromSamePlace(pack, run.pack));
  const ofPack = (open: OpenPack): FoundVideo[] =>
    open.pack.videos.map((video) => withInfo(open, video));
  const ownVideos = own ? ofPack(own) : [];
  const all = [...ownVideos, ...packs.filter((open) => open !== own).flatMap(ofPack)];
  const byContent = groupBy(all, ({ info }) => info?.fingerprint);
  const byId = new Map(ownVideos.map((found) => [found.video.id, found]));
  const isAnyLost = run.videos.some(({ id, info }) => !info && !byId.has(id));
  const renamed = own && isAnyLost ? presentNames(run, own) : undefined;

  return new Map(
    run.videos.flatMap(({ id, info }) => {
      const found = info
        ? (bestCopy(byContent.get(info.fingerprint) ?? [], id) ?? unfetched(byId.get(id)))
        : (byId.get(id) ?? byId.get(renamed?.get(id) ?? ''));
      return found ? [[id, found] as const] : [];
    }),
  );
}

/** Its content is known only once it has been fetched. Until then its name stands for it. */
const unfetched = (found: FoundVideo | undefined): FoundVideo | undefined =>
  found && !found.info && found.open.isOnWeb(found.video) ? found : undefined;

/** The pack's id for each video of the run, found through their questions. */
function presentNames(run: Run, { pack }: OpenPack): Map<string, string> {
  const videoOfQuestion = new Map(pack.questions.map(({ id, video }) => [id, video]));
  // A derived id changes with the video's name, so a question is also known by its words.
  const byText = groupBy(pack.questions, ({ text }) => text);
  const renamed = new Map<string, string>();
  for (const { id, video, text } of run.questions) {
    const namesakes = byText.get(text);
    const now = videoOfQuestion.get(id) ?? (namesakes?.length === 1 && namesakes[0]!.video);
    if (now) renamed.set(video, now);
  }
  return renamed;
}

/** Another video of the same pack, such as an episode that a run was not sent. */
export const foundBeside = (found: FoundVideo | undefined, id: string): FoundVideo | undefined =>
  found && foundIn(found.open, id);

export const isAtHand = (found: FoundVideo | undefined): found is Required<FoundVideo> =>
  found?.info !== undefined && found.open.filesToAskFor([found.video]).length === 0;

function sourceOf(found: Map<string, FoundVideo>, id: string): FoundVideo {
  const source = found.get(id);
  if (!source) throw new Error(`The video "${id}" is in no pack. Add it again under Packs.`);
  return source;
}

export function frameLoader(found: Map<string, FoundVideo>, signal?: AbortSignal): LoadFrames {
  return async (id, plan) => {
    const { open, video } = sourceOf(found, id);
    return open.loadFrames(video, plan, signal);
  };
}

export function mediaLoader(found: Map<string, FoundVideo>, signal?: AbortSignal): LoadMedia {
  return async (id, plan) => {
    const { open, video } = sourceOf(found, id);
    return open.loadMedia(video, plan, signal);
  };
}
