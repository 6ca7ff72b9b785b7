import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { largestDifference } from '../support/largest-difference';
import { EDGE_PAIRS, LONG_PAIR } from '../support/model-cases';
import { REAL_MANIFEST } from '../support/tiny-manifest';
import { openBuiltPage } from './model-metrics/built-page';
import { fetchModel, reference, type Frame, type Reference } from './model-metrics/references';
import { awkwardTexts, goldenPairs, tokenisedDifferently } from './model-metrics/texts';

const model = REAL_MANIFEST.find(({ use }) => use === 'clip')!;
const texts = awkwardTexts();
const items = [...goldenPairs('en', 9), ...EDGE_PAIRS, LONG_PAIR].map((pair, at) => ({
  ...pair,
  video: at % 2 ? 'wide' : 'tall',
}));

let built: Awaited<ReturnType<typeof openBuiltPage>>;
let videos: Record<string, Frame[]>;
let expected: Reference;

beforeAll(async () => {
  await fetchModel(model);
  built = await openBuiltPage();
  videos = { wide: await sampleFrames(9, 768, 432), tall: await sampleFrames(2, 201, 333) };
  expected = await reference(model, { pairs: items, texts, videos });
  return built.close;
});

/** Evenly spaced JPEGs of the small sample's video, stretched to a size. */
function sampleFrames(count: number, width: number, height: number) {
  const webm = readFileSync(
    join(import.meta.dirname, '../fixtures/small-sample/orrin.webm'),
    'base64',
  );
  return built.page.evaluate(
    async ({ webm, count, ...size }) => {
      const video = document.createElement('video');
      video.src = `data:video/webm;base64,${webm}`;
      await new Promise((resolve) => (video.onloadeddata = resolve));
      const canvas = Object.assign(document.createElement('canvas'), size);
      const frames = [];
      for (let at = 0; at < count; at++) {
        video.currentTime = (video.duration * (at + 0.5)) / count;
        await new Promise((resolve) => (video.onseeked = resolve));
        canvas.getContext('2d')!.drawImage(video, 0, 0, size.width, size.height);
        frames.push({ base64: canvas.toDataURL('image/jpeg', 0.9).split(',')[1]! });
      }
      return frames;
    },
    { webm, count, width, height },
  );
}

test("the manifest's self-check holds PyTorch's numbers", () => {
  expect(largestDifference(model.selfCheck.expected, expected.selfCheck)).toBeLessThan(1e-5);
});

test("tokens equal OpenCLIP's", () => {
  expect(tokenisedDifferently(model, texts, expected.ids)).toEqual([]);
});

async function expectPyTorchScores(device: 'wasm' | 'webgpu', chosen: typeof items) {
  const choice = { model: model.id, device };
  const { scores, method } = await built.emScore(chosen, videos, choice);
  expect(method).not.toHaveProperty('fallback');
  expect(scores.some(({ emscore }) => emscore > 0)).toBe(true);
  const wanted = chosen.map((item) => expected.scores[items.indexOf(item)]);
  const largest = largestDifference(scores, wanted);
  console.log(
    `${device}, ${chosen.length} answers: largest difference ${largest.toExponential(1)}`,
  );
  expect(largest).toBeLessThan(1e-3);
}

test('both scores and all their parts are within 1e-3 on WebAssembly', async () => {
  expect(new Set(videos.wide!.map(({ base64 }) => base64)).size).toBe(9);
  await expectPyTorchScores('wasm', items);
});

test.runIf(process.env.THROUGHLINE_INTEROP === 'full')('and on WebGPU', () =>
  expectPyTorchScores('webgpu', [items.find((item) => item.candidate === 'A cat sat on a mat')!]),
);
