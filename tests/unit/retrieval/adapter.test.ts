import { expect, test } from 'vitest';
import { emptyPack } from '../../../src/pack/empty-pack';
import type { Pack, Question } from '../../../src/pack/types';
import { adapterFile, readAdapterFile } from '../../../src/retrieval/adapter/adapter-file';
import { trainAdapter } from '../../../src/retrieval/adapter/train-adapter';
import { trainingPairs } from '../../../src/retrieval/adapter/training-pairs';
import { trainingSet } from '../../../src/retrieval/adapter/training-set';
import { bestMatches } from '../../../src/retrieval/spans';
import { retrieve } from '../../../src/retrieval/retrieve';
import { harness, SETTINGS, span, text, video } from './harness';

const EPISODES = ['red 4,green 4,blue 4', 'green 4,blue 4,red 4', 'blue 4,red 4,green 4'];

/** In each episode, the event "blue" is marked where `colours` says. */
function annotated(colours: string[], splits: string[] = []) {
  const pack: Pack = {
    ...emptyPack('Colours'),
    videos: EPISODES.map((id) => ({
      id,
      file: { kind: 'found', path: id, location: video(id).location },
    })),
    questions: splits.map(
      (split, at) => ({ video: EPISODES[at], split, evidence: [] }) as Question,
    ),
    spans: colours.map((colour, at) => {
      const start = 4 * EPISODES[at].split(',').findIndex((shot) => shot.startsWith(colour));
      return { video: EPISODES[at], kind: 'event', label: 'blue', ...span(start, start + 4) };
    }),
  };
  const probes = new Map(EPISODES.map((id) => [id, { kind: 'ok', info: video(id).info } as const]));
  return { pack, probes };
}

const train = (colours: string[]) => trainAdapter(harness().sources, annotated(colours), SETTINGS);

test('an adapter that helps is kept, survives its file, and is refused where it has seen spans', async () => {
  const { trials, adapter } = await train(['red', 'red', 'red']);
  expect(trials).toEqual([
    { kind: 'text', trainedOn: 2, heldOut: 1, recallBefore: 0, recallAfter: 1, kept: true },
  ]);
  const opened = await readAdapterFile('a.json', new Blob([adapterFile(adapter!)]));
  expect(opened).toEqual(adapter);

  const { sources } = harness([opened]);
  const settings = { ...SETTINGS, adapter: opened.id };
  const search = (at: number, change = {}) =>
    retrieve(sources, video(EPISODES[at]), text('blue'), { ...settings, ...change });
  expect(Math.floor(bestMatches(await search(2))[0].timeSeconds / 4)).toBe(1);
  await expect(search(0)).rejects.toThrow('could give answers away');
  await expect(search(2, { variant: 'paper' })).rejects.toThrow('was trained for');
});

test.each([
  ['harms', ['red', 'red', 'blue'], 0],
  ['changes nothing', ['blue', 'blue', 'blue'], 1],
])('an adapter that %s on the held-out video is not kept', async (_, colours, recallAfter) => {
  const { trials, adapter } = await train(colours);
  expect(trials).toMatchObject([{ recallBefore: 1, recallAfter, kept: false }]);
  expect(adapter).toBeUndefined();
});

test('spans in one video alone cannot be judged', async () => {
  await expect(train(['red'])).rejects.toThrow('two videos or more');
});

test('videos with test questions are left out while two others have spans', () => {
  const setFor = (splits: string[]) => trainingSet(annotated(['red', 'red', 'red'], splits).pack);
  expect(setFor(['train', 'test', 'val'])).toMatchObject({
    training: [{ id: EPISODES[0] }],
    heldOut: [{ id: EPISODES[2] }],
    usesTestVideos: false,
  });
  expect(setFor(['train', 'test', 'test']).usesTestVideos).toBe(true);
});

test("each exported pair is a frame from inside a span, with the span's label", async () => {
  const files = await trainingPairs(harness().sources, annotated(['red', 'red', 'red']));
  const read = (path: string) => files.find((file) => file.path === path)!.blob;
  for (const [folder, count] of Object.entries({ train: 6, validation: 3 })) {
    const rows = (await read(`${folder}/metadata.jsonl`).text()).trim().split('\n');
    expect(rows).toHaveLength(count);
    for (const { file_name, text } of rows.map((row) => JSON.parse(row))) {
      expect(text).toBe('blue');
      const picture = await read(`${folder}/${file_name}`).arrayBuffer();
      expect([...new Uint8Array(picture)]).toEqual([200, 20, 20]);
    }
  }
});

const FILE = { format: 1, label: '', model: 'm', variant: 'paper', learnt_from: [], maps: {} };

test.each([
  ['{', "a.json is not an adapter's file: it is not JSON"],
  [JSON.stringify({ ...FILE, format: 2 }), 'newer Throughline'],
  [JSON.stringify({ ...FILE, maps: { text: 'AAA=' } }), 'maps.text: these are not 32-bit floats'],
  [JSON.stringify({ ...FILE, maps: { text: 'AADAfw==' } }), 'not 32-bit floats'],
  [JSON.stringify({ ...FILE, maps: { text: '*' } }), 'maps.text'],
])('%s is refused', async (content, message) => {
  await expect(readAdapterFile('a.json', new Blob([content]))).rejects.toThrow(message);
});

test('a file past the limit is refused unread', async () => {
  await expect(readAdapterFile('a.json', { size: 501 * 2 ** 20 } as Blob)).rejects.toThrow(
    /^a.json could not be read: it has more than 500 MB/,
  );
});
