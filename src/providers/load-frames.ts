import { toBase64 } from '@exodus/bytes/base64.js';
import type { Frame } from '../media/types';
import { toBlocks, type FramesPart } from './protocols/blocks';
import type { Block } from './protocols/types';
import type { ModelRequest } from './types';

export interface LoadedRequest {
  /** Its plans name the frames that there really are, as a short clip gives fewer. */
  request: ModelRequest;
  frameTimesSeconds: number[];
  /** Encodes the frames anew each time, so that only requests under way hold a copy. */
  blocks(): Block[];
}

export async function loadFrames(asked: ModelRequest): Promise<LoadedRequest> {
  const loaded = new Map<FramesPart, Frame[]>();
  const parts: ModelRequest['parts'] = [];
  for (const part of asked.parts) {
    if (part.kind === 'text') {
      parts.push(part);
      continue;
    }
    const frames = await part.load();
    // Asking without them would pass a blind guess off as an answer about the video.
    if (!frames.length) throw new Error('The video gave no frames.');
    const timesSeconds = frames.map(({ timeSeconds }) => timeSeconds);
    const real = { ...part, plan: { ...part.plan, timesSeconds } };
    loaded.set(real, frames);
    parts.push(real);
  }
  return {
    request: { ...asked, parts },
    frameTimesSeconds: [...loaded.keys()].flatMap(({ plan }) => plan.timesSeconds),
    blocks: () => toBlocks(parts, (part) => loaded.get(part)!.map(({ jpeg }) => toBase64(jpeg))),
  };
}
