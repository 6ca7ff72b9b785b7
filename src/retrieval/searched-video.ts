import type { VideoProbe } from '../media/types';
import type { PackVideo } from '../pack/types';
import type { SearchedVideo } from './types';

/** A pack's video with all its subtitles. Throws unless it is known to decode. */
export function searchedVideo(
  { id, file, subtitles }: PackVideo,
  probes: ReadonlyMap<string, VideoProbe>,
): SearchedVideo {
  const probe = probes.get(id);
  if (file.kind === 'found' && probe?.kind === 'ok') {
    return { location: file.location, info: probe.info, cues: subtitles?.cues ?? [] };
  }
  throw new Error(
    probe?.kind === 'undecodable'
      ? `${id}: ${probe.reason}`
      : `${id} has not been opened yet. Check on the pack's page that its file is there.`,
  );
}
