import { expect, test } from 'vitest';
import { colourStory, stepOf, tellColourStory } from '../support/colour-story';
import { tinyEncoderFiles } from '../support/tiny-encoder';
import { built, newFolder } from './command';
import { serve } from './packs';

const inFolder = (folder: string, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [`${folder}/${name}`, data]));
const newStory = () =>
  newFolder({ ...inFolder('pack', colourStory()), ...inFolder('model', tinyEncoderFiles()) });
const FLAGS = '--method pc-dcot --frames 12 --price 1000000,0';

test('PC-DCoT resumes a question that failed halfway, and reports every step once', async () => {
  const usage = { inputTokens: 1, outputTokens: 1 };
  let merges = false;
  const { server, run } = await serve({
    respond: (request) =>
      stepOf(request) === 'merge' && !merges
        ? { status: 400, body: { error: { message: 'Not now.' } } }
        : { text: tellColourStory(request), usage },
  });
  const folder = newStory();
  const command = `${run} ${FLAGS} --retrieval-model model`;
  const first = await folder.run(command);
  expect(first.code, first.stderr).toBe(3);
  expect(folder.predictions().map(({ status }) => status)).toEqual(['failed', 'failed']);

  merges = true;
  const before = server.requests.length;
  const second = await folder.run(command);
  expect(second.code, second.stderr).toBe(0);
  expect(server.requests.slice(before).map(stepOf).sort()).toEqual([
    'answer',
    'answer',
    'merge',
    'merge',
  ]);

  const report = folder.report();
  expect(report.settings.method).toBe('pc-dcot');
  expect(report.accuracy.value).toBe(0.5);
  expect(report.counts.fallbacks).toBe(2);
  // Two extractions, events, characters, merges and answers, at a dollar each.
  expect(report.usage.input_tokens).toBe(10);
  const { trace } = folder.predictions()[0];
  expect(trace.fallbacks.map(({ kind }) => kind)).toEqual(['nickname', 'no-portrait']);
  expect(trace.lanes.map(({ label, spans }) => [label, spans[0].start_s])).toEqual([
    ['All turns green', 4],
    ['All turns blue', 8],
    ['Bea Blue', 8],
    ['Gus', 4],
  ]);

  const sent = server.requests.length;
  expect((await folder.run(command)).code).toBe(0);
  expect(server.requests).toHaveLength(sent);
});

test('the library runs PC-DCoT too, in trials and with frame times', async () => {
  const { readPack, runPack } = built('library.js');
  const { server } = await serve({ respond: tellColourStory });
  const folder = newStory();
  const { report, predictions } = await runPack(await readPack(folder.path('pack')), {
    ...{ model: 'compatible/test-model', baseUrl: server.baseUrl(), frames: 12 },
    ...{ method: 'pc-dcot', retrievalModel: folder.path('model'), trials: 2, timestamps: true },
  });
  expect(report).toMatchObject({ complete: true, trials: { accuracies: [0.5, 0.5] } });
  expect(predictions.map(({ trial }) => trial)).toEqual([1, 2, 1, 2]);
  expect(server.requests).toHaveLength(20);
  expect(server.requests[0].text.match(/^\[0:\d\d\.\d\]$/gm)).toHaveLength(12);
});

test('nothing is paid for when the retrieval model cannot be had', async () => {
  const { server, run } = await serve({ respond: tellColourStory });
  const folder = newStory();
  const { code, stderr } = await folder.run(`${run} ${FLAGS} --models pack`);
  expect([code, server.requests.length], stderr).toEqual([3, 0]);
});
