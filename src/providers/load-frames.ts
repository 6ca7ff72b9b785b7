import { toBase64 } from '@exodus/bytes/base64.js';
import { sumOf } from '../base/averages';
import type { Frame, MediaFile } from '../media/types';
import { AttachedFiles } from './attached-files';
import { mediaOf, mediaProblem } from './limits';
import { toBlocks } from './protocols/blocks';
import type { Block } from './protocols/types';
import type { FramesPart, MediaPart, ModelRequest } from './types';

export interface LoadedRequest {
  /** Its plans name the frames that there really are, as a short clip gives fewer. */
  request: ModelRequest;
  frameTimesSeconds: number[];
  /** Of its frames and files. */
  bytes: number;
  /**
   * Frames and files get stand-ins, which `attached` replaces. Without it, frames are encoded, anew
   * each time, so that only requests under way hold a copy.
   */
  blocks(attached?: AttachedFiles): Block[];
}

export async function loadFrames(asked: ModelRequest): Promise<LoadedRequest> {
  const untaken = mediaProblem(asked.model, mediaOf(asked.parts));
  if (untaken) throw new Error(untaken);
  const loaded = new Map<FramesPart, Frame[]>();
  const files = new Map<MediaPart, MediaFile>();
  const parts: ModelRequest['parts'] = [];
  // Queued together, one request's episodes are not taken in turns with those of later requests.
  const taken = await Promise.all(
    asked.parts.map((part) => (part.kind === 'frames' ? part.load() : [])),
  );
  for (const [at, part] of asked.parts.entries()) {
    if (part.kind !== 'frames') {
      if (part.kind === 'media') files.set(part, await part.load());
      parts.push(part);
      continue;
    }
    const frames = taken[at]!;
    // Asking without them would pass a blind guess off as an answer about the video.
    if (!frames.length) throw new Error('The video gave no frames.');
    const timesSeconds = frames.map(({ timeSeconds }) => timeSeconds);
    const real = { ...part, plan: { ...part.plan, timesSeconds } };
    loaded.set(real, frames);
    parts.push(real);
  }
  const contents = [
    ...taken.flat().map(({ jpeg }) => jpeg),
    ...[...files.values()].map(({ bytes }) => bytes),
  ];
  return {
    bytes: sumOf(contents, ({ length }) => length),
    request: { ...asked, parts },
    frameTimesSeconds: [...loaded.keys()].flatMap(({ plan, isContext }) =>
      isContext ? [] : plan.timesSeconds,
    ),
    blocks: (attached) =>
      toBlocks(
        parts,
        (part) => loaded.get(part)!.map(({ jpeg }) => attached?.standInFor(jpeg) ?? toBase64(jpeg)),
        (part) => {
          const file = files.get(part)!;
          return {
            mimeType: file.mimeType,
            base64: (attached ?? new AttachedFiles()).standInFor(file),
          };
        },
      ),
  };
}
