import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { newFolder, root } from '../cli/command';
import { clip, NO_BROWSER } from '../cli/packs';
import { REAL_MANIFEST } from '../support/tiny-manifest';
import { fetchModel, hubDir } from './model-metrics/references';
import { interopDir } from './python';

const isFull = process.env.THROUGHLINE_INTEROP === 'full';
const SCORE = 'score pack --predictions answers.jsonl --out out'.split(' ');

const listed = (id: string) => REAL_MANIFEST.find((model) => model.id === id)!;
const lines = (rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n');

/** The pairs whose scores from the reference tools are recorded in the manifest, as a pack. */
function packOf(id: string) {
  const { pairs } = listed(id).selfCheck;
  const questions = pairs.map(({ reference }, at) => ({
    ...{ id: `q${at}`, video: 'ep1', type: 'open' },
    ...{ question: `What is ${at}?`, answer: reference },
  }));
  const answers = pairs.map(({ candidate }, at) => ({ id: `q${at}`, prediction: candidate }));
  return newFolder(
    {
      'pack/questions.jsonl': lines(questions),
      'pack/ep1.mp4': clip('five-frames.mp4'),
      'answers.jsonl': lines(answers),
    },
    { HF_ENDPOINT: process.env.HF_ENDPOINT, THROUGHLINE_CACHE: join(interopDir, 'cli-cache') },
  );
}

test('score downloads a model, gives bert_score’s F1, and keeps the result', async () => {
  const folder = packOf('distilroberta-base');
  const command = [...SCORE, '--metrics', 'bertscore', '--bertscore-model', 'distilroberta-base'];
  const { code, stdout, stderr } = await folder.runApart(command);
  expect(code, stderr).toBe(0);
  const [, , first, , , second] = listed('distilroberta-base').selfCheck.expected;
  expect(folder.predictions().map(({ scores }) => scores.bertscore)).toEqual([
    expect.closeTo(first, 4),
    expect.closeTo(second, 4),
  ]);
  expect(await folder.runApart(command, NO_BROWSER)).toMatchObject({ code: 0, stdout });

  vi.stubEnv('THROUGHLINE_CACHE', join(interopDir, 'cli-cache'));
  const { scoreBert } = await import(pathToFileURL(join(root, 'dist/cli/library.js')).href);
  const { id, selfCheck } = listed('distilroberta-base');
  const { scores } = await scoreBert(selfCheck.pairs.slice(1), { model: id });
  expect(scores).toMatchObject([{ f1: expect.closeTo(second, 4) }]);
});

test.runIf(isFull)(
  'score takes CLIP from --models, and names a model that is not there',
  async () => {
    await fetchModel(listed('clip-vit-b32'));
    const folder = packOf('clip-vit-b32');
    const metrics = ['--metrics', 'bertscore,emscore,emscore_ref'];
    const { code, stderr } = await folder.runApart([
      ...SCORE,
      ...metrics,
      '--models',
      join(hubDir, 'timm'),
    ]);
    expect(code).toBe(3);
    expect(stderr).toMatch(/BERTScore.*The folder has no model.safetensors/);

    const [{ scores }] = folder.predictions();
    const [, , , , coarse, , , fine] = listed('clip-vit-b32').selfCheck.expected;
    // EMScore_ref is the mean of the score against the video and that against the reference.
    expect(2 * scores.emscore_ref - scores.emscore).toBeCloseTo((coarse + fine) / 2, 4);
    expect(scores.emscore).toBeGreaterThan(0);
  },
);
