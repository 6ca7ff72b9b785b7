import { transfer } from 'comlink';
import { exposeWatched } from '../src/base/worker-life';
import { decoderCount, takeFrames } from '../src/media/take-frames';
import { fingerprint } from '../src/media/fingerprint';
import { openBytes } from '../src/media/open-bytes';
import { withVideo } from '../src/media/open-video';
import { probeVideo } from '../src/media/probe-video';
import { asVideoError, NeedsFfmpeg, reasons } from '../src/media/reasons';
import { takeSound } from '../src/media/take-sound';
import type { Frame, FramePlan, MediaFile, MediaPlan, VideoProbe } from '../src/media/types';
import { isDrawn, type FileLocation, type VideoBytes } from '../src/pack/files';
import { openLocation } from '../src/pack/open-location';
import type { TimeSpan } from '../src/pack/types';

const drawn = (): Promise<typeof import('../src/media/drawn-video')> =>
  import('../src/media/drawn-video');

/** A generated film, the browser's decoders and FFmpeg each do all of these. */
interface Reader {
  probe(file: VideoBytes): Promise<VideoProbe>;
  frames(file: VideoBytes, plan: FramePlan, cores: number): Promise<Frame[]>;
  sound(file: VideoBytes, span: TimeSpan): Promise<Float32Array<ArrayBuffer>>;
  media(file: VideoBytes, plan: MediaPlan): Promise<MediaFile>;
}

const FILMS: Reader = {
  probe: async (file) => (await drawn()).probeFilm(file),
  frames: async (file, plan) => (await drawn()).filmFrames(file, plan),
  sound: async (file, span) => (await drawn()).filmSound(file, span),
  media: async (file, plan) => (await import('../src/media/encode-film')).filmMedia(file, plan),
};

const VIDEOS: Reader = {
  probe: probeVideo,
  frames: (file, plan, cores) =>
    withVideo(file, async (video) =>
      takeFrames(video, plan, await decoderCount(file, video, cores)),
    ),
  sound: (file, span) => withVideo(file, (video) => takeSound(video, span)),
  media: async (file, plan) => (await import('../src/media/make-media')).makeMedia(file, plan),
};

async function read<Result>(
  location: FileLocation,
  source: Blob,
  work: (reader: Reader, file: VideoBytes) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(isDrawn(location) ? FILMS : VIDEOS, await openBytes(location, source));
  } catch (error) {
    if (!(error instanceof NeedsFfmpeg)) throw error;
    // FFmpeg cannot wait for a read, so a compressed zip entry is unpacked for it first.
    return work(await import('../src/media/ffmpeg/video'), await openLocation(location, source));
  }
}

const api = {
  probe: (location: FileLocation, source: Blob): Promise<VideoProbe> =>
    read(location, source, (by, file) => by.probe(file)).catch((error: Error) => ({
      kind: 'undecodable',
      reason: error.message,
    })),
  async fingerprint(location: FileLocation, source: Blob): Promise<string> {
    return fingerprint(await openBytes(location, source)).catch((error) => {
      throw asVideoError(error, reasons.unreadable);
    });
  },
  async frames(
    location: FileLocation,
    source: Blob,
    plan: FramePlan,
    cores: number,
  ): Promise<Frame[]> {
    const frames = await read(location, source, (by, file) => by.frames(file, plan, cores));
    const buffers = frames.map((frame) => frame.jpeg.buffer);
    return transfer(frames, buffers);
  },
  async sound(location: FileLocation, source: Blob, span: TimeSpan): ReturnType<Reader['sound']> {
    const sound = await read(location, source, (by, file) => by.sound(file, span));
    return transfer(sound, [sound.buffer]);
  },
  async media(location: FileLocation, source: Blob, plan: MediaPlan): Promise<MediaFile> {
    const made = await read(location, source, (by, file) => by.media(file, plan));
    return transfer(made, [made.bytes.buffer]);
  },
};

export type DecodeApi = typeof api;

exposeWatched(api, { droppedPromiseIsCrash: false });
