// A generated film opens as a video does, but its frames are drawn and its sound is synthesised.
import { z } from 'zod';
import { sum } from '../base/averages';
import { requireWithin } from '../formats/limits';
import { drawFilm, drawPortrait } from '../generator/draw-film';
import { FILM_FORMAT, type Film, type Portrait } from '../generator/film';
import { loadFonts } from '../generator/fonts';
import { soundOf } from '../generator/sound/soundtrack';
import { secondsIn } from '../pack/clip';
import type { TimeSpan } from '../pack/types';
import { cpuCanvas, jpegOf } from './canvas';
import { fingerprint } from './fingerprint';
import { roundSeconds } from './frame-plan';
import { bytesInMemory } from './open-bytes';
import { asVideoError, reasons, VideoError } from './reasons';
import {
  DRAWN,
  SOUND_RATE_HZ,
  type Frame,
  type FramePlan,
  type VideoBytes,
  type VideoProbe,
} from './types';

export const FILM_SIZE = { width: 960, height: 540 };
export const FILM_FPS = 12;

const PORTRAIT_PIXELS = 384;
const MOST_SECONDS = 600;

const seconds = z.number().min(0).max(MOST_SECONDS);
const sounds = z
  .array(z.object({ startSeconds: seconds, endSeconds: seconds }))
  .max(500)
  .refine((spans) => sum(spans.map(secondsIn).map(Math.abs)) <= 2 * MOST_SECONDS, 'is too long');

/** What sets the time and memory that a film takes. A fault in a scene shows when it is drawn. */
const OUTLINE = z.object({
  format: z.literal(FILM_FORMAT),
  kind: z.enum(['story', 'data']),
  seconds: seconds.min(1),
  music: sounds,
  effects: sounds,
});

/** Lends the file's film to `use`. Whatever goes wrong with it is thrown as a `VideoError`. */
export async function withFilm<Result>(
  file: VideoBytes,
  use: (film: Film, bytes: ArrayBuffer) => Result | Promise<Result>,
): Promise<Result> {
  try {
    requireWithin('filmBytes', file.size);
    const bytes = await file.slice(0, file.size).arrayBuffer();
    const film = JSON.parse(new TextDecoder().decode(bytes));
    if (film?.format > FILM_FORMAT) throw new VideoError(reasons.newerFilm);
    const fault = OUTLINE.safeParse(film).error?.issues[0];
    if (fault) throw new Error([...fault.path, fault.message].join(': '));
    return await use(film, bytes);
  } catch (error) {
    throw asVideoError(error, reasons.damagedFilm);
  }
}

export const probeFilm = (file: VideoBytes): Promise<VideoProbe> =>
  withFilm(file, async ({ seconds, music, effects }, bytes): Promise<VideoProbe> => {
    const info = {
      fingerprint: await fingerprint(bytesInMemory(bytes)),
      durationSeconds: seconds,
      firstFrameSeconds: 0,
      ...FILM_SIZE,
      hasAudio: music.length + effects.length > 0,
      codec: DRAWN,
    };
    return { kind: 'ok', info };
  }).catch((error: Error) => ({ kind: 'undecodable', reason: error.message }));

/** A canvas to draw films on, once their fonts are there. */
export async function easel(
  width: number,
  height: number,
): Promise<OffscreenCanvasRenderingContext2D> {
  await loadFonts().catch(() => Promise.reject(new VideoError(reasons.noFonts)));
  return cpuCanvas(width, height);
}

/** The frames that the encoded film shows at the planned times. */
export const filmFrames = (file: VideoBytes, plan: FramePlan): Promise<Frame[]> =>
  withFilm(file, async (film) => {
    const pen = await easel(plan.width, plan.height);
    const last = Math.ceil(film.seconds * FILM_FPS) - 1;
    const numbers = plan.timesSeconds.map((time) =>
      Math.min(last, Math.floor(time * FILM_FPS + 1e-4)),
    );
    const frames: Frame[] = [];
    for (const number of new Set(numbers)) {
      drawFilm(pen, film, number / FILM_FPS);
      const jpeg = await jpegOf(pen, plan.quality);
      frames.push({ timeSeconds: roundSeconds(number / FILM_FPS), jpeg });
    }
    return frames;
  });

/** A stretch of a film's sound, padded with silence. */
export function soundDuring(
  film: Film,
  { startSeconds, endSeconds }: TimeSpan,
  rateHz: number,
): Float32Array<ArrayBuffer> {
  const whole = soundOf(film, rateHz);
  const start = Math.round(startSeconds * rateHz);
  const length = Math.round((endSeconds - startSeconds) * rateHz);
  return Float32Array.from({ length }, (_, at) => whole[start + at] ?? 0);
}

export const filmSound = (file: VideoBytes, span: TimeSpan): Promise<Float32Array<ArrayBuffer>> =>
  withFilm(file, (film) => soundDuring(film, span, SOUND_RATE_HZ));

export async function portraitJpeg(portrait: Portrait): Promise<Frame['jpeg']> {
  const pen = await easel(PORTRAIT_PIXELS, PORTRAIT_PIXELS);
  drawPortrait(pen, portrait);
  return jpegOf(pen, 0.9);
}
