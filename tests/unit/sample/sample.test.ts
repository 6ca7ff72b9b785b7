import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { describe, expect, test } from 'vitest';
import * as honey from '../../../scripts/sample/data/honey/story';
import * as orrin from '../../../scripts/sample/data/orrin/story';
import * as velden from '../../../scripts/sample/data/velden/story';
import { FACTS } from '../../../scripts/sample/drama/cast';
import { EPISODE_2 } from '../../../scripts/sample/drama/episode-2';
import { BOLLARDS, viewOf } from '../../../scripts/sample/drama/staging';
import { editionFiles } from '../../../scripts/sample/edition';
import { textFiles } from '../../../scripts/sample/pack-files';
import { PRODUCTIONS } from '../../../scripts/sample/productions';
import { planFrames } from '../../../src/media/frame-plan';
import { names, pack, readFromRoot, sampleFile, sum } from './sample-pack';

const secondsOf = (video: string) =>
  PRODUCTIONS.find(({ name }) => `${name}.mp4` === video)!.seconds;

describe('the committed files', () => {
  test.each(Object.entries(textFiles()))('%s is what the script writes', (name, text) => {
    expect(sampleFile(name).toString()).toBe(text);
  });

  // Otherwise a browser would keep an older sample in the belief that it is this one.
  test.each(Object.entries(editionFiles()))('%s describes them', (path, text) => {
    expect(readFromRoot(path).toString()).toBe(text);
  });

  test('take at most 15 MB, and read as a pack with no problems', () => {
    expect(sum(names.map((name) => sampleFile(name).length))).toBeLessThanOrEqual(15e6);
    expect(pack.problems).toEqual([]);
  });

  test.each(PRODUCTIONS)(
    '$name is H.264 and AAC, and has its lines as subtitles',
    async ({ name, seconds, lines }) => {
      const input = new Input({
        source: new BufferSource(sampleFile(`${name}.mp4`)),
        formats: ALL_FORMATS,
      });
      const [picture, sound] = await input.getTracks();
      expect([await picture.getCodec(), await sound.getCodec()]).toEqual(['avc', 'aac']);
      expect(await picture.computeDuration()).toBeCloseTo(seconds, 2);
      const { cues } = pack.videos.find(({ id }) => id === `${name}.mp4`)!.subtitles!;
      expect(cues).toEqual(
        lines.map(({ text, startSeconds, endSeconds }) => ({
          text,
          startSeconds: expect.closeTo(startSeconds),
          endSeconds: expect.closeTo(endSeconds),
        })),
      );
    },
  );
});

describe('the drama', () => {
  const [drama] = pack.series;

  test('has three episodes and four characters, each with a portrait and in every episode', () => {
    expect(drama.episodes).toHaveLength(3);
    expect(drama.characters.filter(({ portrait }) => portrait)).toHaveLength(4);
    for (const episode of drama.episodes) {
      const seen = pack.spans.filter(
        ({ video, kind }) => video === episode && kind === 'character',
      );
      expect(new Set(seen.map(({ label }) => label))).toEqual(
        new Set(drama.characters.map(({ name }) => name)),
      );
    }
  });

  test('a character who is only heard is not in a span', () => {
    const { startSeconds, endSeconds } = EPISODE_2.shots.cake;
    const during = pack.spans.filter(
      (span) =>
        span.video === drama.episodes[1] &&
        span.startSeconds < endSeconds &&
        span.endSeconds > startSeconds,
    );
    expect(during).toMatchObject([{ kind: 'event', label: expect.stringContaining('cake') }]);
  });

  test('every span and all evidence lie within their videos', () => {
    for (const { video, startSeconds, endSeconds } of [
      ...pack.spans,
      ...pack.questions.flatMap(({ evidence }) => evidence),
    ]) {
      expect(startSeconds).toBeLessThan(endSeconds);
      expect(endSeconds).toBeLessThanOrEqual(secondsOf(video));
    }
  });

  test('the brief clue falls between frames until there are many', () => {
    const [{ video, startSeconds, endSeconds }] = pack.questions.find(
      ({ id }) => id === 'ep1-flash',
    )!.evidence;
    const info = { durationSeconds: secondsOf(video), width: 1280, height: 720 };
    const catches = (count: number) =>
      planFrames(info, {
        sampling: { kind: 'count', count },
        maxSidePixels: 512,
        quality: 1,
      }).timesSeconds.some((time) => time >= startSeconds && time < endSeconds);
    expect([4, 8, 16, 32, 50, 64].filter(catches)).toEqual([50, 64]);
  });

  test('the camera passes every gull, and no frame holds them all', () => {
    const { quay } = EPISODE_2.shots;
    const frames = Array.from({ length: 100 }, (_, step) => {
      const [x, , zoom] = viewOf(quay, ((quay.endSeconds - quay.startSeconds) * step) / 100);
      return BOLLARDS.filter((bollard) => Math.abs(bollard - x) * zoom < 640);
    });
    expect(new Set(frames.flat()).size).toBe(FACTS.gulls);
    expect(Math.max(...frames.map(({ length }) => length))).toBeLessThan(FACTS.gulls);
  });
});

describe('the charts agree with each other and with the narrator', () => {
  test('Orrin', () => {
    const total = orrin.birdsIn(orrin.SURVEY_YEAR);
    expect(sum(orrin.PLACES.map(({ birds }) => birds))).toBe(total);
    expect(sum(orrin.NIGHTS.map(([, birds]) => birds))).toBe(total);
    expect(sum(Object.values(orrin.LAMP_PERCENT))).toBe(100);
    expect(orrin.RANKED_PLACES[0].birds).toBeGreaterThan(total / 2);
  });

  test('Velden', () => {
    for (const year of velden.YEARS)
      expect(sum(velden.MODES.map((mode) => velden.share(mode, year)))).toBe(100);
    expect([velden.ranking(2000).at(-1), velden.ranking(2020)[0]]).toEqual(['Bicycle', 'Bicycle']);
    expect(velden.SHARES.Tram).toEqual([...new Set(velden.SHARES.Tram)].sort((a, b) => a - b));
  });

  test('Hive Nine', () => {
    const { Clover, ...others } = honey.HARVEST;
    expect(Clover).toBe(2 * Math.max(...Object.values(others)));
    const usual = honey.BEES.filter(({ name }) => name !== honey.REPLAYED_BEE);
    expect(usual.toSorted((a, b) => a.milligrams - b.milligrams)).toEqual(
      usual.toSorted((a, b) => a.metres - b.metres),
    );
  });
});
