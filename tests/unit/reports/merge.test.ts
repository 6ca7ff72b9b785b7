import { expect, test } from 'vitest';
import { shardProblems } from '../../../src/reports/merge/check-shards';
import { mergeShards } from '../../../src/reports/merge/merge-shards';
import {
  answered,
  metric,
  MODEL,
  results,
  textQuestion,
  videoLasting,
} from '../../support/report-cases';

function shard(index, { model = {}, method = {}, metrics = ['bertscore'] } = {}) {
  const id = `q${index}`;
  const respondent = { kind: 'model', settings: { ...MODEL, ...model } };
  const made = results(
    [textQuestion('open', 'x', { id, video: `v${index}` })],
    [answered(id, 'y')],
    {
      settings: { respondent, inputs: ['audio'], shard: { index, count: 2 }, concurrency: index },
      pack: { questionCount: 2 },
      videos: [videoLasting(`v${index}`, 9)],
      metrics: metrics.map((name) => ({
        ...metric(name, { [id]: ['y', 0.5] }),
        method: { layer: 17, device: 'wasm', truncatedPairs: 1, ...method },
      })),
      possiblyBilled: 1,
    },
  );
  return { name: `s${index}`, ...made };
}

test('shards from different machines merge, and what each counted is added up', () => {
  const shards = [
    shard(2, { model: { baseUrl: 'https://b.example/v1' }, method: { device: 'webgpu' } }),
    shard(1),
  ];
  expect(shardProblems(shards)).toEqual([]);
  const { run, metrics, possiblyBilled } = mergeShards(shards);
  expect(run.notes).toEqual([
    'Audio is on, but 2 of 2 videos have no sound.',
    expect.stringContaining('asked 2 servers'),
  ]);
  expect(metrics[0].method).toEqual({ layer: 17, device: 'wasm, webgpu', truncatedPairs: 2 });
  expect(possiblyBilled).toBe(2);
});

test.each([
  [{ model: { model: 'other' } }, 'model is "compatible/other"'],
  [{ method: { layer: 9 } }, 'the method of bertscore is {"layer":9}'],
  [{ metrics: [] }, 'metrics is []'],
])('a shard with %j is named', (change, cause) => {
  expect(shardProblems([shard(1), shard(2, change)])).toEqual([
    expect.stringContaining(`s2 (shard 2/2) does not match: ${cause}`),
  ]);
});

test('shards that ask one question twice are from different packs', () => {
  const copy = shard(1);
  copy.run.settings.shard.index = 2;
  expect(shardProblems([shard(1), copy])[0]).toContain('both ask "q1"');
});

test('shards that were told of different casts are named', () => {
  const shards = ['A pilot', 'A spy'].map((description, at) => {
    const each = shard(at + 1);
    const characters = [{ name: 'Ada', description }];
    each.run.series = [{ id: 'harbour', title: 'Harbour', episodes: ['v1', 'v2'], characters }];
    return each;
  });
  expect(shardProblems(shards)).toEqual([]);
  for (const { run } of shards) run.settings.inputs = ['characters'];
  expect(shardProblems(shards)).toEqual([expect.stringMatching(/^s2 .*theme and cast of harbour/)]);
});
