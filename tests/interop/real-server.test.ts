import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newFolder } from '../cli/command';
import { hasSharedData, sharedData } from '../support/shared-data';
import { REAL_MANIFEST } from '../support/tiny-manifest';
import { fetchModel, modelDir } from './model-metrics/references';
import { startModelServer, type ModelServer } from './model-server';
import { cropPortrait } from './portrait';
import { interopDir } from './python';
import { runInPage } from './run-in-page';

const isFull = process.env.THROUGHLINE_INTEROP === 'full';
const [QUESTIONS, FRAMES] = isFull ? [24, 4] : [3, 2];
/** What SmolVLM2 makes of one whole frame. */
const TOKENS_PER_FRAME = 64;

describe.skipIf(!hasSharedData)('a run on real footage against transformers serve', () => {
  let server: ModelServer;
  beforeAll(async () => void (server = await startModelServer()));
  afterAll(() => server?.close());
  const served = () => server.log().match(/POST \/v1\/chat\/completions\S* \S+ 200/g)?.length ?? 0;

  test('gets a reply to every question, shows the model the frames, asks only once, and gets the same in the page', async () => {
    const folder = newFolder();
    const pack = [join(import.meta.dirname, 'footage/questions.csv'), sharedData('footage')];
    const run = (out: string, inputs: string) =>
      folder.runApart([
        ...['run', ...pack, '--out', out, '--inputs', inputs],
        ...['--model', `compatible/${server.model}`, '--base-url', server.baseUrl],
        ...['--limit', String(QUESTIONS), '--frames', String(FRAMES)],
        ...['--max-tokens', '96', '--concurrency', '1'],
      ]);

    for (const inputs of ['frames', 'none']) {
      const { code, stdout, stderr } = await run(inputs, inputs);
      expect(code, stderr).toBe(0);
      const kept = join(interopDir, 'real-server', inputs);
      cpSync(folder.path(inputs), kept, { recursive: true });
      console.log(`--inputs ${inputs}, kept in ${kept}\n${stdout}`);
    }

    const report = folder.report('frames');
    expect(report.complete).toBe(true);
    expect(report.counts).toMatchObject({ total: QUESTIONS, failed: 0, pending: 0 });
    expect(report.counts.answered).toBeGreaterThan(QUESTIONS / 2);
    if (isFull) expect(report.accuracy.value).toBeGreaterThan(report.chance);

    const blind = folder.predictions('none');
    folder.predictions('frames').forEach(({ frame_times_s, usage }, at) => {
      expect(frame_times_s).toHaveLength(FRAMES);
      // The server's own count shows that the pictures reached the model.
      const frameTokens = usage.input_tokens - blind[at].usage.input_tokens;
      expect(Math.floor(frameTokens / TOKENS_PER_FRAME)).toBe(FRAMES);
    });

    expect((await run('frames', 'frames')).code).toBe(0);
    expect(served()).toBe(2 * QUESTIONS);

    const rescore = ['score', ...pack, '--predictions', 'frames/predictions.jsonl', '--out', 'out'];
    // A sample leaves the other questions without a prediction.
    expect((await folder.runApart(rescore)).code).toBe(isFull ? 0 : 3);
    expect(folder.report().accuracy.value).toBe(report.accuracy.value);
    expect(report.metrics.meteor.n).toBeGreaterThan(0);
    expect(folder.report().metrics.meteor.value).toBe(report.metrics.meteor.value);

    const videos = readdirSync(pack[1]!).filter((name) => /\.(mp4|webm)$/.test(name));
    const inPage = await runInPage(
      [pack[0]!, ...videos.map((name) => join(pack[1]!, name))],
      server,
      {
        'Sample size': QUESTIONS,
        'Number of frames': FRAMES,
        'Output limit': 96,
        'Requests at a time': 1,
      },
    );
    // At temperature 0, the same frames and prompts give the same replies.
    const outcome = ({ question_id, frame_times_s, raw_response, correct, scores }) => ({
      question_id,
      frame_times_s,
      raw_response,
      correct,
      // Node's and Chromium's logarithms can differ in the last bit.
      scores: Object.entries<number>(scores).map(([name, value]) => [name, value.toFixed(9)]),
    });
    expect(inPage.map(outcome)).toEqual(folder.predictions('frames').map(outcome));
  });

  test('answers by PC-DCoT with the real CLIP, and asks each step once', async () => {
    const clip = REAL_MANIFEST.find(({ use }) => use === 'clip')!;
    await fetchModel(clip);
    const video = sharedData('footage/sintel-rooftops.mp4');
    const characters = [{ name: 'Sintel', portrait: 'sintel.jpg' }];
    const folder = newFolder({
      'pack/clip.mp4': readFileSync(video),
      'pack/sintel.jpg': await cropPortrait(video, 24, [335, 95, 195, 230]),
      'pack/pack.json': JSON.stringify({ series: [{ episodes: ['clip.mp4'], characters }] }),
      'pack/q.csv': 'question,A,B,answer\nWhat does Sintel look at?,A small dragon,A boat,A',
    });
    const before = served();
    const command = [
      ...['run', 'pack', '--out', 'out', '--method', 'pc-dcot', '--models', modelDir(clip)],
      ...['--model', `compatible/${server.model}`, '--base-url', server.baseUrl],
      ...['--frames', '2', '--max-tokens', '40', '--concurrency', '1'],
      // The improved retriever also embeds parts of each frame, which takes minutes on a CPU.
      ...['--retriever', isFull ? 'improved' : 'paper'],
    ];
    const { code, stderr } = await folder.runApart(command);
    expect(code, stderr).toBe(0);

    const { steps, lanes, fallbacks } = folder.predictions()[0].trace;
    console.log(
      JSON.stringify({
        steps: steps.map(({ kind, raw_response }) => [kind, raw_response]),
        fallbacks,
      }),
    );
    expect([...new Set(steps.map(({ kind }) => kind))]).toEqual([
      'extract',
      'event',
      'character',
      'merge',
      'answer',
    ]);
    const sintel = lanes.find(({ label }) => label === 'Sintel');
    expect(sintel.spans.some(({ start_s, end_s }) => start_s < 23.5 && end_s > 23.5)).toBe(true);
    expect(folder.report().counts.fallbacks).toBe(fallbacks.length);

    expect((await folder.runApart(command)).code).toBe(0);
    expect(served() - before).toBe(steps.length);
  });
});
