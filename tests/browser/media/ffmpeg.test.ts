import { afterAll, describe, expect, test } from 'vitest';
import { planFrames } from '../../../src/media/frame-plan';
import { planAudio, planVideoFile } from '../../../src/media/media-plan';
import { phoneCopy } from '../../../src/media/phone-copy';
import { copySource, playingCopy } from '../../../src/media/playing-copy';
import { SOUND_RATE_HZ } from '../../../src/media/types';
import { createVideoDecoder } from '../../../src/media/video-decoder';
import { at, fixture, readClock } from './clock';

const madeHere = new Map<string, Blob>();
const decoder = createVideoDecoder(async (name) => madeHere.get(name) ?? fixture(name));
afterAll(() => decoder.close());

function locate(...parts: BlobPart[]) {
  const [source, blob] = [`file-${madeHere.size}`, new Blob(parts)];
  madeHere.set(source, blob);
  return { source, size: blob.size };
}

async function infoOf(location) {
  const probe = await decoder.probe(location);
  if (probe.kind !== 'ok') throw new Error(probe.reason);
  return probe.info;
}

/** The times that the pictures themselves show, which must also be those that are reported. */
async function shownAt(location, info, timesSeconds: number[], clockStart = 0) {
  const settings = { sampling: { kind: 'count', count: 1 } as const, maxSidePixels: 96 };
  const plan = { ...planFrames(info, { ...settings, quality: 0.8 }), timesSeconds };
  const frames = await decoder.frames(location, plan);
  const shown = await Promise.all(frames.map(({ jpeg }) => readClock(jpeg)));
  frames.forEach(({ timeSeconds }, n) => expect(clockStart + timeSeconds).toBeCloseTo(shown[n], 3));
  return shown;
}

/** Second n of the fixtures' sound is a tone of 400 + 100 n Hz. */
function pitchOf(sound: Float32Array, fromSeconds: number, toSeconds: number) {
  const part = sound.subarray(fromSeconds * SOUND_RATE_HZ, toSeconds * SOUND_RATE_HZ);
  const strength = (hz: number) => {
    const along = (wave) =>
      part.reduce((sum, value, n) => sum + value * wave((2 * Math.PI * hz * n) / SOUND_RATE_HZ), 0);
    return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / part.length;
  };
  return [400, 500, 600, 700].find((hz) => strength(hz) > 0.3 && strength(hz) < 0.6);
}

const everyFrame = Array.from({ length: 100 }, (_, index) => (index * 4) / 100);

describe('a video that WebCodecs or Mediabunny cannot open', () => {
  test.each([
    ['b-frames.avi', 'mpeg4', true],
    ['h264.avi', 'avc', false],
    ['tones.wmv', 'wmv2', true],
    ['silent.wmv', 'wmv2', false],
    ['late-start.flv', 'flv1', true],
    ['tones.mpg', 'mpeg1video', true],
    ['wide-pixels.m2ts', 'mpeg2video', false],
    ['tones.ogv', 'theora', true],
    ['ten-bit.mkv', 'hevc', false],
    ['rotated.3gp', 'mpeg4', false],
  ])('%s gives the picture on screen, with and without a seek', async (name, codec, hasAudio) => {
    const info = await infoOf(at(name));
    // The nearest shape that MPEG-2 can state is 2.21 to 1.
    const width = codec === 'mpeg2video' ? 212 : 192;
    expect(info).toMatchObject({ codec, hasAudio, width, height: 96 });
    expect(info.durationSeconds).toBeCloseTo(4, 3);
    expect(await shownAt(at(name), info, everyFrame)).toEqual(everyFrame);
    // Just before a key frame, on it, and well after the last one.
    expect(await shownAt(at(name), info, [1.91, 1.92, 1.95])).toEqual([1.88, 1.92]);
    expect(await shownAt(at(name), info, [3.99])).toEqual([3.96]);
  });

  test.each(['mjpeg.avi', 'prores.mov', 'hevc.mp4', 'mpeg4.mp4'])('%s is decoded', async (name) => {
    expect(await shownAt(at(name), await infoOf(at(name)), [0.05, 0.19])).toEqual([0.04, 0.16]);
  });

  test('a GIF keeps each picture for its own delay', async () => {
    const info = await infoOf(at('delays.gif'));
    expect(info.durationSeconds).toBe(4);
    const shown = await shownAt(at('delays.gif'), info, [0.1, 0.3, 0.43, 0.44, 3.9]);
    expect(shown).toEqual([0.08, 0.16, 0.44, 3.52]);
  });

  test.each(['b-frames.avi', 'tones.wmv', 'late-start.flv', 'tones.mpg', 'tones.ogv', 'ac3.mkv'])(
    'the sound of %s keeps time with its picture',
    async (name) => {
      const sound = await decoder.sound(at(name), { startSeconds: 2.5, endSeconds: 5 });
      expect(sound).toHaveLength(2.5 * SOUND_RATE_HZ);
      expect([pitchOf(sound, 0.25, 0.375), pitchOf(sound, 0.625, 0.75)]).toEqual([600, 700]);
      expect(sound.subarray(2 * SOUND_RATE_HZ).some(Boolean)).toBe(false);
    },
  );

  test('a clip is sent as an MP4 of just that part, without the title', async () => {
    const [location, clip] = [at('b-frames.avi'), { startSeconds: 1.2, endSeconds: 2.6 }];
    const info = await infoOf(location);
    const { bytes } = await decoder.media(location, planVideoFile(info, true, undefined, clip));
    expect(new TextDecoder().decode(bytes)).not.toContain('Secret');
    const sent = locate(bytes);
    const copy = await infoOf(sent);
    expect(copy).toMatchObject({ codec: 'avc', hasAudio: true });
    expect(copy.durationSeconds).toBeCloseTo(1.4, 3);
    expect(await shownAt(sent, copy, [0, 1.39], 1.2)).toEqual([1.2, 2.56]);
    const sound = await decoder.sound(sent, { startSeconds: 0, endSeconds: 1.4 });
    expect([pitchOf(sound, 0.5, 0.625), pitchOf(sound, 1, 1.125)]).toEqual([500, 600]);
    const wav = await decoder.media(location, planAudio(info, [], clip));
    expect(wav.bytes.length).toBe(44 + 2 * 1.4 * SOUND_RATE_HZ);
  });
});

test('a folder of frames is a video at its stated rate', async () => {
  const source = at('b-frames.mp4');
  const sampling = { kind: 'rate', fps: 2.5, maxFrames: 99 } as const;
  const plan = planFrames(await infoOf(source), { sampling, maxSidePixels: 192, quality: 0.9 });
  const jpegs = (await decoder.frames(source, plan)).map(({ jpeg }) => new Blob([jpeg]));
  const pngs = jpegs.map(async (jpeg) => {
    const canvas = new OffscreenCanvas(192, 96);
    canvas.getContext('2d')!.drawImage(await createImageBitmap(jpeg), 0, 0);
    return canvas.convertToBlob();
  });
  for (const pictures of [jpegs, await Promise.all(pngs)]) {
    const files = pictures.map((picture) => locate(picture));
    const folder = { ...files[0], frames: { perSecond: 2.5, files } };
    const info = await infoOf(folder);
    expect(info).toMatchObject({ durationSeconds: 8, width: 192, height: 96, hasAudio: false });
    expect(await shownAt(folder, info, [0, 4.1, 7.9], 0.2)).toEqual([0.2, 4.2, 7.8]);
  }
});

describe('a copy for a player', () => {
  test('is made only of what the player lacks', async () => {
    expect((await infoOf(at('tones.mp4'))).playsAsCopy).toBeUndefined();
    expect((await infoOf(at('tones.webm'))).playsAsCopy).toBeUndefined();
    expect((await infoOf(at('ac3.mkv'))).playsAsCopy).toBe(true);
  });

  test('starts with its span, and can be copied on for phones', async () => {
    const info = await infoOf(at('late-start.flv'));
    const copy = await playingCopy(await fixture('late-start.flv'), info, {
      startSeconds: 1,
      endSeconds: 4,
    });
    const clip = { startSeconds: 1, endSeconds: 2 };
    const small = locate(await phoneCopy(copy, { withSound: true, silences: [], clip }, () => {}));
    expect(await shownAt(small, await infoOf(small), [0, 0.99], 2)).toEqual([2, 2.96]);
  });

  test('is streamed from wherever the playhead goes', async () => {
    // Slowed down, the clip is long enough to have pieces that are not made at first.
    const bytes = new Uint8Array(await (await fixture('h264.avi')).arrayBuffer());
    const header = new TextDecoder('latin1').decode(bytes).indexOf('strh');
    new DataView(bytes.buffer).setUint32(header + 8 + 20, 10, true);
    const file = new Blob([bytes]);
    const info = await infoOf(locate(file));
    const player = document.createElement('video');
    const errors: unknown[] = [];
    player.src = URL.createObjectURL(copySource(file, info, player, (error) => errors.push(error)));
    const next = (event: string) =>
      new Promise((resolve) => player.addEventListener(event, resolve));
    await next('loadedmetadata');
    async function clockShown() {
      const canvas = new OffscreenCanvas(192, 96);
      canvas.getContext('2d')!.drawImage(player, 0, 0);
      return readClock(new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()));
    }
    for (const seconds of [38.2, 20.2, 0.6]) {
      player.currentTime = seconds;
      await next('seeked');
      // The picture may follow the event.
      const error = async () => Math.abs((await clockShown()) - seconds / 10);
      await expect.poll(error, { timeout: 10_000 }).toBeLessThan(0.04);
    }
    expect(player.duration).toBeCloseTo(info.durationSeconds, 0);
    expect(errors).toEqual([]);
    player.removeAttribute('src');
    player.load();
  });
});

describe('a damaged file', () => {
  const reasonFor = async (location) => (await decoder.probe(location)).reason;
  const bytesOf = async (name) => new Uint8Array(await (await fixture(name)).arrayBuffer());

  test.each(['b-frames.avi', 'tones.wmv', 'late-start.flv', 'delays.gif'])(
    '%s is not taken for a shorter video when it is cut or ends blank',
    async (name) => {
      const bytes = await bytesOf(name);
      const end = Math.round(bytes.length * 0.7);
      expect(await reasonFor(locate(bytes.subarray(0, end)))).toMatch(/cut short/);
      expect(await reasonFor(locate(bytes.fill(0, end)))).toMatch(/cut short/);
    },
  );

  test.each(['b-frames.avi', 'tones.wmv', 'late-start.flv', 'delays.gif', 'wide-pixels.m2ts'])(
    '%s is refused when a download left its middle blank',
    async (name) => {
      const [bytes, gap] = [await bytesOf(name), new Uint8Array(2 ** 21)];
      // These two state their length, which must hold the gap.
      const view = new DataView(bytes.buffer);
      const lengthAt = name.endsWith('avi')
        ? 4
        : name.endsWith('wmv') && view.getUint32(16, true) + 16;
      if (lengthAt) view.setUint32(lengthAt, view.getUint32(lengthAt, true) + gap.length, true);
      const middle = Math.round(bytes.length * 0.7);
      const spoilt = locate(bytes.subarray(0, middle), gap, bytes.subarray(middle));
      expect(await reasonFor(spoilt)).toMatch(/has a gap/);
    },
  );

  test('is not one after which a camera left room', async () => {
    const padded = locate(await bytesOf('b-frames.avi'), new Uint8Array(2 ** 21));
    expect((await infoOf(padded)).durationSeconds).toBeCloseTo(4, 3);
  });

  test('gives no patched-up picture', async () => {
    const bytes = await bytesOf('h264.avi');
    const spoilt = bytes.lastIndexOf(0x65, new TextDecoder('latin1').decode(bytes).indexOf('idx1'));
    expect(await reasonFor(locate(bytes.fill(7, spoilt + 8, spoilt + 40)))).toMatch(
      /H\.264 picture at .* could not be decoded/,
    );
  });

  test('is refused with its true reason', async () => {
    const stream = await bytesOf('wide-pixels.m2ts');
    expect(await reasonFor(locate(stream, stream))).toMatch(/several recordings/);
    const gif = await bytesOf('delays.gif');
    expect(await reasonFor(locate(gif.fill(40, 6, 10)))).toMatch(/larger than 8K/);
    expect(await reasonFor(locate('ffconcat version 1.0\nfile input\n\0'))).toMatch(/not a video/);
  });
});
