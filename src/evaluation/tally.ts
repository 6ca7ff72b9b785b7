import type { Cost } from './cost';
import { chargesOf, FROM_THE_FIRST, type Start } from './spending';
import type { AnswerRecord } from './types';

export interface Progress {
  answered: number;
  failed: number;
  /** A reply that several answers share counts once, and one from before the start not at all. */
  cost: Cost;
}

/** How far some runs have got, kept current at a cost that does not grow with their size. */
export class Tally {
  private answered = 0;
  private failed = 0;
  private readonly cost: Cost;
  private readonly counted = new Set<string>();

  constructor(private readonly start: Start = FROM_THE_FIRST) {
    this.cost = { knownUsd: start.setAsideUsd, known: 0, unknown: 0 };
  }

  get progress(): Progress {
    return { answered: this.answered, failed: this.failed, cost: { ...this.cost } };
  }

  /** `replaced` is the record that its question had until now, which was added earlier. */
  add(answer: AnswerRecord, replaced?: AnswerRecord): void {
    this.answered += Number(answer.kind === 'reply') - Number(replaced?.kind === 'reply');
    this.failed += Number(answer.kind === 'failed') - Number(replaced?.kind === 'failed');
    for (const { key, costUsd, sentAtMs = Infinity } of chargesOf(answer)) {
      // One without a key is from an early release, so it was there when the counting began.
      const isCounted = key === undefined ? !!replaced : this.counted.has(key);
      if (isCounted || sentAtMs < this.start.createdAtMs) continue;
      if (key !== undefined) this.counted.add(key);
      this.cost.knownUsd += costUsd ?? 0;
      this.cost[costUsd === null ? 'unknown' : 'known'] += 1;
    }
  }
}
