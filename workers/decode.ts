import { expose, transfer } from 'comlink';
import { fingerprint } from '../src/media/fingerprint';
import { withVideo } from '../src/media/open-video';
import { probeVideo } from '../src/media/probe-video';
import { reasons } from '../src/media/reasons';
import { takeFrames } from '../src/media/take-frames';
import type { Frame, FramePlan } from '../src/media/types';

const api = {
  probe: probeVideo,
  fingerprint: (file: Blob): Promise<string> =>
    fingerprint(file).catch((error) => Promise.reject(new Error(reasons.unreadable(error)))),
  async frames(file: Blob, plan: FramePlan): Promise<Frame[]> {
    const frames = await withVideo(file, (video) => takeFrames(video, plan));
    const buffers = frames.map((frame) => frame.jpeg.buffer);
    return transfer(frames, buffers);
  },
};

export type DecodeApi = typeof api;

expose(api);
