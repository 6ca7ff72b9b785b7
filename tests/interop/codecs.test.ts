// The command's frames of videos that only FFmpeg's decoders open, beside those of ffmpeg itself.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { newFolder } from '../cli/command';
import { clip, idIn, serve } from '../cli/packs';

const FPS = 0.93;
const MOMENTS = Array.from({ length: 7 }, (_, n) => (n + 0.5) / FPS);
const SIDE = 12;
const SOME = '-vf select=not(mod(n\\,3))+not(mod(n\\,7)) -fps_mode vfr';
const X265 = '-c:v libx265 -x265-params log-level=none:keyint=30';

/** By file name. Each picture of the source shows its own time. */
const RECIPES = {
  'xvid.avi': '-c:v mpeg4 -bf 2 -vtag xvid -r 30000/1001 -c:a mp3',
  'dropped.avi': `-c:v mpeg4 ${SOME} -c:a pcm_s16le`,
  'div3.avi': '-c:v msmpeg4 -an',
  'pyramid.avi': '-c:v libx264 -bf 3 -g 30 -c:a mp3',
  'mjpeg.avi': '-c:v mjpeg -pix_fmt yuvj422p -an',
  'part2.mp4': '-c:v mpeg4 -bf 2 -r 24000/1001',
  'open-gop.mp4': `${X265} -r 30000/1001`,
  'uneven.mkv': `${X265} ${SOME} -output_ts_offset 3`,
  'hevc.ts': X265,
  'eight.wmv': '-c:v wmv2 -r 30000/1001',
  'seven.wmv': `-c:v wmv1 ${SOME} -an`,
  'sorenson.flv': '-c:v flv -ar 22050',
  'avc.flv': '-c:v libx264 -g 30 -c:a aac',
  'dvd.vob': '-c:v mpeg2video -bf 2 -c:a ac3',
  'one.mpg': '-c:v mpeg1video -bf 2',
  'phone.3gp': '-c:v h263 -s 176x144 -an',
  'real.rm': '-c:v rv20 -an',
  'uneven.gif': SOME,
};

test.skipIf(spawnSync('ffmpeg', ['-version']).error)(
  'each frame is the picture that ffmpeg has on screen at that moment (needs ffmpeg)',
  async () => {
    const names = Object.keys(RECIPES).map((name, at) => `${at}-${name}`);
    const rows = names.map((name, at) => `q${at},${name},What of q${at}?,red,blue,A`);
    const folder = newFolder({
      'source.mp4': clip('tones.mp4'),
      'pack/questions.csv': ['id,video,question,A,B,answer', ...rows].join('\n'),
    });
    function ffmpeg(command: string, input?: Uint8Array) {
      const words = `-nostats ${command}`.split(' ');
      const { status, stdout, stderr } = spawnSync('ffmpeg', words, {
        cwd: folder.path('.'),
        input,
      });
      expect(status, String(stderr)).toBe(0);
      return { stdout, log: String(stderr) };
    }
    function picturesOf(source: string, input?: Uint8Array) {
      const small = `showinfo,scale=${SIDE}:${SIDE}:flags=area,format=gray`;
      const command = `${source} -an -vf ${small} -fps_mode passthrough -f rawvideo -`;
      const { stdout, log } = ffmpeg(command, input);
      const times = Array.from(log.matchAll(/pts_time:(\S+)/g), ([, time]) => Number(time));
      return times.map((time, at) => ({
        seconds: time - times[0]!,
        bits: [...stdout.subarray((at + 1) * SIDE ** 2 - 3 * SIDE).subarray(0, SIDE)]
          .map((grey) => Number(grey > 127))
          .join(''),
      }));
    }
    Object.values(RECIPES).forEach((recipe, at) =>
      ffmpeg(`-i source.mp4 -q:v 4 ${recipe} pack/${names[at]}`),
    );

    const { server, run } = await serve();
    const { code, stderr } = await folder.runApart(`${run} --fps ${FPS}`);
    expect(code, stderr).toBe(0);
    for (const [at, name] of names.entries()) {
      const all = picturesOf(`-i pack/${name}`);
      const { images } = server.requests.find((request) => idIn(request) === `q${at}`)!;
      const sent = picturesOf('-f jpeg_pipe -i -', Buffer.concat(images));
      const theirs = MOMENTS.map((moment) => all.findLast(({ seconds }) => seconds <= moment)!);
      const bitsOf = (pictures: typeof all) => pictures.map(({ bits }) => bits);
      expect.soft(new Set(bitsOf(sent)).size, name).toBe(MOMENTS.length);
      expect.soft(bitsOf(sent), name).toEqual(bitsOf(theirs));
      expect
        .soft(folder.predictions()[at].frame_times_s, name)
        .toEqual(theirs.map(({ seconds }) => expect.closeTo(seconds, 2)));
    }
  },
);
