import { expect, test } from 'vitest';
import type { MetricProgress } from '../../../src/scoring/metrics/types';
import { largestDifference } from '../../support/largest-difference';
import { faultyGpu, FEW_PAIRS, FEW_SCORES } from './faulty-gpu';
import { tinyMetrics } from './tiny-library';

const model = 'roberta-large';

// A lost device is in scores.test.ts, which has a sound one to lose.
test('a GPU with a wrong softmax still ends in right scores, and says so', async () => {
  const { startWorker, expectRecovery } = faultyGpu();
  const { metrics } = tinyMetrics(startWorker);
  await expectRecovery(metrics, 'a wrong softmax', 'wasm', /self-check was off/);
});

test('a model that fails its self-check on WebAssembly too gives no score', async () => {
  const { metrics } = tinyMetrics(undefined, (entry) => ({ ...entry, layer: 1 }));
  await expect(metrics.bertScore(FEW_PAIRS, { model, device: 'wasm' })).rejects.toThrow(
    /RoBERTa large could not be run: its self-check was off/,
  );
});

test('a failed download and a cancellation can be tried again', async () => {
  const { metrics, server } = tinyMetrics();
  const choice = { model, device: 'wasm' } as const;
  server.failing = (path) => path.endsWith('.safetensors');
  await expect(metrics.bertScore(FEW_PAIRS, choice)).rejects.toThrow(/status 503\. Try again/);
  server.failing = () => false;

  for (const stage of ['downloading', 'preparing']) {
    const cancel = new AbortController();
    const onProgress = ({ kind }: MetricProgress) => kind === stage && cancel.abort();
    await expect(
      metrics.bertScore(FEW_PAIRS, choice, { signal: cancel.signal, onProgress }),
    ).rejects.toMatchObject({ name: 'AbortError' });
  }
  const { scores } = await metrics.bertScore(FEW_PAIRS, choice);
  expect(largestDifference(scores, FEW_SCORES)).toBeLessThan(1e-4);
  expect(server.requests.filter((path) => path.endsWith('.json'))).toHaveLength(1);
});
