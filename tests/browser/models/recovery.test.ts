import { expect, test, vi } from 'vitest';
import type { MetricProgress } from '../../../src/scoring/metrics/types';
import known from '../../fixtures/models/tiny-scores.json';
import { largestDifference } from '../../support/largest-difference';
import { EDGE_PAIRS } from '../../support/model-cases';
import { tinyMetrics } from './tiny-library';

const model = 'roberta-large';
/** Their lengths put them in several steps. */
const PAIRS = EDGE_PAIRS.slice(0, 4);
const EXPECTED = known.roberta.scores.slice(0, PAIRS.length);

const faultyWorker = (name: string) => () =>
  new Worker(
    new URL('./faulty-gpu-worker.ts', import.meta.url),
    /* @vite-ignore */ { type: 'module', name },
  );

test.each([
  ['a wrong softmax', 'wasm', /self-check was off/],
  ['a lost device', 'webgpu, then wasm', /WebGPU failed/],
])('a GPU with %s still ends in right scores, and says so', async (fault, device, reason) => {
  const startWorker = vi.fn(faultyWorker(fault));
  const { metrics } = tinyMetrics(startWorker);
  const { scores, method } = await metrics.bertScore(PAIRS, { model, device: 'webgpu' });
  expect(method.fallback).toMatch(reason);
  expect(method.device).toBe(device);
  expect(largestDifference(scores, EXPECTED)).toBeLessThan(1e-4);

  const next = await metrics.bertScore(PAIRS, { model, device: 'webgpu' });
  expect(next.method).toMatchObject({ device: 'wasm', fallback: method.fallback });
  expect(startWorker).toHaveBeenCalledTimes(2);
});

test('a model that fails its self-check on WebAssembly too gives no score', async () => {
  const { metrics } = tinyMetrics(undefined, (entry) => ({ ...entry, layer: 1 }));
  await expect(metrics.bertScore(PAIRS, { model, device: 'wasm' })).rejects.toThrow(
    /RoBERTa large could not be run: its self-check was off/,
  );
});

test('a failed download and a cancellation can be tried again', async () => {
  const { metrics, server } = tinyMetrics();
  const choice = { model, device: 'wasm' } as const;
  server.failing = (path) => path.endsWith('.safetensors');
  await expect(metrics.bertScore(PAIRS, choice)).rejects.toThrow(/status 503\. Try again/);
  server.failing = () => false;

  for (const stage of ['downloading', 'preparing']) {
    const cancel = new AbortController();
    const onProgress = ({ kind }: MetricProgress) => kind === stage && cancel.abort();
    await expect(
      metrics.bertScore(PAIRS, choice, { signal: cancel.signal, onProgress }),
    ).rejects.toMatchObject({ name: 'AbortError' });
  }
  const { scores } = await metrics.bertScore(PAIRS, choice);
  expect(largestDifference(scores, EXPECTED)).toBeLessThan(1e-4);
  expect(server.requests.filter((path) => path.endsWith('.json'))).toHaveLength(1);
});
