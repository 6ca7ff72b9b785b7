import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestMatches, isWithin, spansAbove } from '../../../src/retrieval/spans';
import { regionsOf } from '../../../src/retrieval/embeddings';
import { retrieve } from '../../../src/retrieval/retrieve';
import { defaultRetrieval, languageOfQuery } from '../../../src/retrieval/settings';
import { withSubtitles } from '../../../src/retrieval/subtitle-evidence';
import { harness, portrait, SETTINGS, span, text, video } from './harness';

const PAPER = { ...SETTINGS, variant: 'paper' } as const;
const STORY = video('red 20,green 4,blue 20,green 6');

test("the paper's retriever widens each place of an event by the window, and no character", async () => {
  const { sources } = harness();
  const event = await retrieve(sources, STORY, text('green'), { ...PAPER, windowSeconds: 2 });
  expect(event.spans).toEqual([span(18, 26), span(42, 50)]);
  expect(event.timesSeconds).toHaveLength(100);
  const character = await retrieve(sources, STORY, portrait('green'), PAPER);
  expect(character.spans).toEqual([span(20, 24), span(44, 50)]);
});

test('the improved one ends spans on cuts, and embeds a still picture once a stretch', async () => {
  const { sources, counts } = harness();
  const { spans } = await retrieve(sources, STORY, text('green'), SETTINGS);
  expect(spans).toEqual([span(20, 24), span(44, 50)]);
  expect(counts.pictures).toBe(7);
});

test("nothing is found outside a question's clip", async () => {
  const { sources } = harness();
  const within = (clip) => retrieve(sources, { ...STORY, clip }, text('green'), SETTINGS);
  const found = await within(span(10, 22));
  expect(found.spans).toEqual([span(20, 22)]);
  expect(found.timesSeconds).toHaveLength(24);
  expect((await within(span(20.3, 20.7))).timesSeconds).toEqual([20.5]);
});

test('regions are embedded only when a portrait is first searched', async () => {
  const { sources, counts } = harness();
  await retrieve(sources, STORY, text('green'), SETTINGS);
  const before = counts.pictures;
  await retrieve(sources, STORY, portrait('blue'), SETTINGS);
  expect(counts.pictures - before).toBe(1 + 4 * before);
  await retrieve(sources, STORY, portrait('red'), SETTINGS);
  expect(counts.pictures - before).toBe(2 + 4 * before);
});

test('nothing may reach an absolute threshold, and the closest frame is still named', async () => {
  const threshold = { kind: 'absolute', text: 0.9, portrait: 0.9 } as const;
  const found = await retrieve(harness().sources, video('red 4,blue 4'), text('green'), {
    ...SETTINGS,
    threshold,
  });
  expect(found).toMatchObject({ spans: [], threshold: 0.9 });
  expect(bestMatches(found)).toEqual([{ timeSeconds: 0.25, score: found.scores[0] }]);
});

test('a clip shorter than one step of the index is found whole', async () => {
  const { spans } = await retrieve(harness().sources, video('red 0.1'), text('red'), SETTINGS);
  expect(spans).toEqual([span(0, 0.1)]);
});

test('searches at the same time share one indexing, and a repeat computes nothing', async () => {
  const { sources, counts } = harness();
  const search = (word: string) => retrieve(sources, STORY, text(word), PAPER);
  const [first] = await Promise.all(['red', 'red', 'blue'].map(search));
  expect(counts).toEqual({ decoded: 100, pictures: 100, texts: 2 });
  expect(await search('red')).toEqual(first);
  expect(counts).toEqual({ decoded: 100, pictures: 100, texts: 2 });
});

test('both listed models use one index', async () => {
  const { sources, counts } = harness();
  await retrieve(sources, STORY, text('red'), PAPER);
  await retrieve(sources, STORY, text('red'), { ...PAPER, model: defaultRetrieval('zh').model });
  expect(counts).toMatchObject({ pictures: 100, texts: 2 });
});

test('cancelling one search keeps its finished stretches and does not harm another', async () => {
  const { sources, counts } = harness();
  const control = new AbortController();
  const cancelled = retrieve(sources, STORY, text('red'), PAPER, {
    signal: control.signal,
    onProgress: (progress) => progress.kind === 'indexing' && progress.done > 64 && control.abort(),
  });
  const other = retrieve(sources, STORY, text('red'), PAPER);
  await expect(cancelled).rejects.toThrow('aborted');
  expect((await other).spans).toEqual([span(0, 21)]);
  expect(counts.decoded).toBeLessThanOrEqual(136);
});

test('a vector that cannot be stored is not used', async () => {
  const { sources } = harness();
  sources.store.put = () => Promise.reject(new Error('full'));
  await expect(retrieve(sources, STORY, text('red'), SETTINGS)).rejects.toThrow('full');
});

test.each([
  [{ windowSeconds: NaN }, 'window'],
  [{ threshold: { kind: 'absolute', text: 27, portrait: 0.5 } }, 'between 0 and 1'],
  [{ model: 'onnx-gone' }, 'Load its folder again'],
  [{ adapter: 'adapter-gone' }, 'Open its file again'],
] as const)('%j is refused', async (change, message) => {
  const search = retrieve(harness().sources, STORY, text('red'), { ...SETTINGS, ...change });
  await expect(search).rejects.toThrow(message);
});

test('a line of the subtitles finds an event that the picture does not show', async () => {
  const lines = [
    { ...span(1, 3), text: 'The kettle is on.' },
    { ...span(12, 15), text: 'She stole the keys!' },
  ];
  const search = (settings) =>
    retrieve(harness().sources, video('red 20', lines), text('the key is stolen'), settings);
  expect((await search(SETTINGS)).spans).toEqual([span(11, 16)]);
  expect((await search(PAPER)).spans).toEqual([span(0, 20)]);
});

test('Chinese lines count by character, and common words count for nothing', () => {
  const lines = ['他的伞在这', '钥匙不见了'].map((text, at) => ({ ...span(at, at + 1), text }));
  const [first, second] = withSubtitles([0.2, 0.2], [0.5, 1.5], '他的钥匙', lines);
  expect(first).toBe(0.2);
  expect(second).toBeGreaterThan(0.2);
});

test('the default model can read the language', () => {
  const modelFor = (query: string) => defaultRetrieval(languageOfQuery(query)).model;
  expect(modelFor('a café, 12% full')).toBe('clip-vit-b32');
  expect(modelFor('Mina 打开门')).toBe('clip-vit-b32-multilingual');
  expect(defaultRetrieval('EN-gb').model).toBe('clip-vit-b32');
  expect(defaultRetrieval('zh-Hans').model).toBe('clip-vit-b32-multilingual');
});

test('spans are in order, apart, inside the video, and hold every frame above the threshold', () => {
  const frame = fc.record({ score: fc.nat(3), cutBefore: fc.boolean() });
  fc.assert(
    fc.property(fc.array(frame, { minLength: 1 }), fc.nat(6), (frames, steps) => {
      const timesSeconds = frames.map((_, at) => at / 2 + 0.25);
      const scores = frames.map(({ score }) => score);
      const durationSeconds = frames.length / 2;
      const spans = spansAbove({ timesSeconds, scores }, 3, {
        within: { startSeconds: 0, endSeconds: durationSeconds },
        windowSeconds: steps * 0.4,
        cutsSeconds: frames.flatMap(({ cutBefore }, at) => (at && cutBefore ? [at / 2] : [])),
      });
      const edges = spans.flatMap(({ startSeconds, endSeconds }) => [startSeconds, endSeconds]);
      expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
      expect(edges.every((edge) => edge >= 0 && edge <= durationSeconds)).toBe(true);
      expect(timesSeconds.filter((time, at) => scores[at] === 3 && !isWithin(spans, time))).toEqual(
        [],
      );
    }),
    { seed: 5 },
  );
});

test.each([
  [1280, 720],
  [720, 1280],
  [500, 500],
  [2000, 100],
])('the regions of a %i by %i frame are squares inside it', (width, height) => {
  for (const box of regionsOf({ width, height })) {
    expect(box.width * width).toBeCloseTo(box.height * height);
    expect(Math.max(box.x + box.width, box.y + box.height)).toBeLessThanOrEqual(1);
  }
});
