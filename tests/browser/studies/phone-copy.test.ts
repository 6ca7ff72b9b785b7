import { expect, test } from 'vitest';
import { describeVideo, withVideo } from '../../../src/media/open-video';
import { phoneCopy } from '../../../src/media/phone-copy';
import { takeSound } from '../../../src/media/take-sound';
import { secondsHeard } from '../../support/tones';
import { fixture } from '../media/clock';

const copyOf = async (name: string, withSound: boolean) =>
  phoneCopy(
    await fixture(name),
    { withSound, silences: [{ startSeconds: 3, endSeconds: 5 }] },
    () => {},
  );

test('a gap is erased where it is, though the file starts late', async () => {
  const copy = await copyOf('tones-late.mkv', true);
  const sound = await withVideo(copy, (video) =>
    takeSound(video, { startSeconds: 0, endSeconds: 8 }),
  );
  expect(secondsHeard(sound)).toEqual([0, 1, 2, 5, 6, 7]);
  expect(await withVideo(copy, describeVideo)).toMatchObject({ firstFrameSeconds: 0 });
});

test.each(['tones.mp4', 'rotated.mov', 'wide-pixels.mp4'])(
  '%s keeps its shape, without sound',
  async (name) => {
    const { width, height } = await withVideo(await fixture(name), describeVideo);
    const copy = await withVideo(await copyOf(name, false), describeVideo);
    expect(copy).toMatchObject({ width, height, hasAudio: false });
  },
);
