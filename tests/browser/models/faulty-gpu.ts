import { expect, vi } from 'vitest';
import type { ModelMetrics } from '../../../src/scoring/metrics/types';
import known from '../../fixtures/models/tiny-scores.json';
import { largestDifference } from '../../support/largest-difference';
import { EDGE_PAIRS } from '../../support/model-cases';

/** Their lengths put them in several steps. */
export const FEW_PAIRS = EDGE_PAIRS.slice(0, 4);
export const FEW_SCORES = known.roberta.scores.slice(0, FEW_PAIRS.length);

/** Starts metrics workers whose GPU is sound until it is given a fault. */
export function faultyGpu() {
  let fault: string | undefined;
  const workers: Worker[] = [];
  const startWorker = vi.fn(() => {
    const worker = new Worker(new URL('./faulty-gpu-worker.ts', import.meta.url), {
      type: 'module',
    });
    workers.push(worker);
    if (fault) worker.postMessage(fault);
    return worker;
  });

  async function expectRecovery(
    metrics: ModelMetrics,
    from: string,
    device: string,
    reason: RegExp,
  ) {
    fault = from;
    for (const worker of workers) worker.postMessage(fault);
    const choice = { model: 'roberta-large', device: 'webgpu' } as const;
    const { scores, method } = await metrics.bertScore(FEW_PAIRS, choice);
    expect(method.fallback).toMatch(reason);
    expect(method.device).toBe(device);
    expect(largestDifference(scores, FEW_SCORES)).toBeLessThan(1e-4);

    const next = await metrics.bertScore(FEW_PAIRS, choice);
    expect(next.method).toMatchObject({ device: 'wasm', fallback: method.fallback });
    expect(startWorker).toHaveBeenCalledTimes(2);
  }
  return { startWorker, expectRecovery };
}
