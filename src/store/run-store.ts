import type { AttemptLog } from '../providers/types';
import { interruptedOf } from '../runs/spending';
import type {
  AnswerRecord,
  ErrorLabel,
  Interrupted,
  MetricResult,
  Run,
  RunResults,
} from '../runs/types';
import { getAnswers, putAnswers } from './answer-batches';
import { ownedBy, type Database } from './database';

const OWNED_STORES = ['answers', 'metrics', 'errorLabels', 'attempts'] as const;

const reservedIn = (mark: number | { reservedUsd?: number }): number | undefined =>
  typeof mark === 'number' ? undefined : mark.reservedUsd;

export class RunStore {
  constructor(private readonly database: Database) {}

  async list(): Promise<Run[]> {
    const runs: Run[] = [];
    // One by one, so that the page can draw between large runs.
    for await (const { value } of this.database.transaction('runs').store) runs.push(value);
    return runs.sort((a, b) => b.createdAtMs - a.createdAtMs);
  }

  async results(id: string): Promise<RunResults | undefined> {
    const transaction = this.database.transaction(['runs', ...OWNED_STORES]);
    const [run, answers, metrics, errorLabels, marks] = await Promise.all([
      transaction.objectStore('runs').get(id),
      getAnswers(transaction.objectStore('answers'), id),
      transaction.objectStore('metrics').getAll(ownedBy(id)),
      transaction.objectStore('errorLabels').getAll(ownedBy(id)),
      transaction.objectStore('attempts').getAll(ownedBy(id)),
    ]);
    return run && { run, answers, metrics, errorLabels, ...interruptedOf(marks.map(reservedIn)) };
  }

  /** The requests that were sent under this id and never settled. */
  async interrupted(id: string): Promise<Interrupted> {
    return interruptedOf((await this.database.getAll('attempts', ownedBy(id))).map(reservedIn));
  }

  async put(run: Run, answers: AnswerRecord[] = []): Promise<void> {
    const transaction = this.database.transaction(['runs', 'answers'], 'readwrite');
    await Promise.all([
      transaction.objectStore('runs').put(run),
      putAnswers(transaction.objectStore('answers'), run.id, answers),
      transaction.done,
    ]);
  }

  /** Stores all of a run or none of it. Resolves to false, and changes nothing, if its id is taken. */
  addWhole(results: RunResults): Promise<boolean> {
    return this.#writeWhole(results, false);
  }

  /** Stores all of a run in place of whatever has its id. */
  async replace(results: RunResults): Promise<void> {
    await this.#writeWhole(results, true);
  }

  async #writeWhole(results: RunResults, replacing: boolean): Promise<boolean> {
    const { run, answers, metrics, errorLabels, possiblyBilled, reservedUsd } = results;
    const transaction = this.database.transaction(['runs', ...OWNED_STORES], 'readwrite');
    const { id } = run;
    if (!replacing && (await transaction.objectStore('runs').count(id))) return false;
    await Promise.all([
      ...OWNED_STORES.map((name) => transaction.objectStore(name).delete(ownedBy(id))),
      transaction.objectStore('runs').put(run),
      putAnswers(transaction.objectStore('answers'), run.id, answers),
      ...metrics.map((result) =>
        transaction.objectStore('metrics').put(result, [id, result.metric]),
      ),
      ...errorLabels.map((label) =>
        transaction.objectStore('errorLabels').put(label, [id, label.questionId, label.by.kind]),
      ),
      ...Array.from({ length: possiblyBilled }, (_, at) =>
        transaction
          .objectStore('attempts')
          .put({ reservedUsd: reservedUsd?.[at] }, [id, crypto.randomUUID()]),
      ),
      transaction.done,
    ]);
    return true;
  }

  /** The replies stay in the cache, so the same requests would still cost nothing. */
  async remove(id: string): Promise<void> {
    const transaction = this.database.transaction(['runs', ...OWNED_STORES], 'readwrite');
    await Promise.all([
      transaction.objectStore('runs').delete(id),
      ...OWNED_STORES.map((name) => transaction.objectStore(name).delete(ownedBy(id))),
      transaction.done,
    ]);
  }

  async putAnswer(id: string, answer: AnswerRecord): Promise<void> {
    await this.database.put('answers', answer, [id, answer.questionId]);
  }

  async putMetric(id: string, result: MetricResult): Promise<void> {
    await this.database.put('metrics', result, [id, result.metric]);
  }

  async putErrorLabel(id: string, label: ErrorLabel): Promise<void> {
    await this.database.put('errorLabels', label, [id, label.questionId, label.by.kind]);
  }

  async removeErrorLabel(
    id: string,
    questionId: string,
    by: ErrorLabel['by']['kind'],
  ): Promise<void> {
    await this.database.delete('errorLabels', [id, questionId, by]);
  }

  attemptLog(id: string): AttemptLog {
    return {
      open: async (reservedUsd) => {
        const key: [string, string] = [id, crypto.randomUUID()];
        await this.database.put('attempts', { reservedUsd }, key);
        return () => this.database.delete('attempts', key);
      },
    };
  }
}
