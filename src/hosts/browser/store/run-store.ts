import { settingsAsSent } from '../../../evaluation/as-sent';
import { interruptedOf } from '../../../evaluation/spending';
import type {
  AnswerRecord,
  ErrorLabel,
  Interrupted,
  MetricResult,
  Run,
  RunResults,
  RunSettings,
} from '../../../evaluation/types';
import { withoutUnusableReplies } from '../../../evaluation/unusable-answers';
import type { AttemptLog } from '../../../providers/types';
import { isCurrent, type RunSummary } from '../../../reports/run-summary';
import { ownedBy, write, type Database, type RunHeader, type Writing } from './database';
import { PAGED_TABLES, putRun, removeHeader, wholeRun } from './headers';
import { isWhole } from './pages';

const OWNED_STORES = ['answers', 'metrics', 'errorLabels', 'attempts'] as const;
const RUN_TABLES = [...PAGED_TABLES, 'summaries' as const, ...OWNED_STORES];

/** Its summary is absent if it has changed since it was last scored. */
export type ListedRun = RunHeader & { asSent: RunSettings; summary?: RunSummary };

/** Goes with every change to a run or its answers. */
export async function dropSummary(writing: Writing, id: string): Promise<number> {
  const stamp = Math.random();
  await writing.objectStore('summaries').put({ stamp }, id);
  return stamp;
}

/** The judge's marks are the run's too, but the judge has a cap of its own. */
type AttemptMark = number | { reservedUsd?: number; by?: 'judge' };

function interruptedIn(marks: AttemptMark[]): Interrupted & Pick<RunResults, 'judgeInterrupted'> {
  const all = marks.map((mark): Exclude<AttemptMark, number> =>
    typeof mark === 'number' ? {} : mark,
  );
  const of = (by?: 'judge'): Interrupted =>
    interruptedOf(all.filter((mark) => mark.by === by).map(({ reservedUsd }) => reservedUsd));
  const judgeInterrupted = of('judge');
  return { ...of(), ...(judgeInterrupted.possiblyBilled > 0 && { judgeInterrupted }) };
}

function marksOf(interrupted: Interrupted | undefined, by?: 'judge'): AttemptMark[] {
  return Array.from({ length: interrupted?.possiblyBilled ?? 0 }, (_, at) => ({
    reservedUsd: interrupted?.reservedUsd?.[at],
    ...(by && { by }),
  }));
}

/** The browser copies each record on the main thread, so a large run goes a part at a time. */
const BATCH = 500;

async function putAnswers(writing: Writing, runId: string, answers: AnswerRecord[]): Promise<void> {
  const store = writing.objectStore('answers');
  for (let start = 0; start < answers.length; start += BATCH) {
    const batch = answers.slice(start, start + BATCH);
    await Promise.all(batch.map((answer) => store.put(answer, [runId, answer.questionId])));
  }
}

/** `store` is a transaction's, which stays open and whole across the batches. */
async function getAnswers(
  store: { getAll(range: IDBKeyRange, count: number): Promise<AnswerRecord[]> },
  runId: string,
): Promise<AnswerRecord[]> {
  const answers: AnswerRecord[] = [];
  for (let after = [runId]; ; after = [runId, answers.at(-1)!.questionId]) {
    const batch = await store.getAll(IDBKeyRange.bound(after, [runId, []], true), BATCH);
    answers.push(...batch.map(withoutUnusableReplies));
    if (batch.length < BATCH) return answers;
  }
}

export class RunStore {
  /** For answers that were read or written whole: their run, and how the store stood then. */
  readonly #asStored = new WeakMap<AnswerRecord[], { run: Run; stamp?: number }>();

  constructor(private readonly database: Database) {}

  /** Newest first. */
  async list(): Promise<ListedRun[]> {
    const reading = this.database.transaction(['runs', 'summaries']);
    const listed = (await reading.objectStore('runs').getAll()).map(async (header) => {
      const { summary } = (await reading.objectStore('summaries').get(header.id)) ?? {};
      const asSent = isWhole(header) ? settingsAsSent(header as Run) : header.asSent!;
      return { ...header, asSent, summary: summary && isCurrent(summary) ? summary : undefined };
    });
    return (await Promise.all(listed)).sort((a, b) => b.createdAtMs - a.createdAtMs);
  }

  async get(id: string): Promise<Run | undefined> {
    const reading = this.database.transaction(['runs', 'pages']);
    const header = await reading.objectStore('runs').get(id);
    return header && wholeRun(reading.objectStore('pages'), header);
  }

  /** The runs that pass a test, with their questions but not their answers. Newest first. */
  async runs(isWanted: (header: RunHeader) => boolean = () => true): Promise<Run[]> {
    const runs: (Run | undefined)[] = [];
    // In turn, so that each finds the pages that it shares with an earlier one.
    for (const { id } of (await this.list()).filter(isWanted)) runs.push(await this.get(id));
    return runs.filter((run) => !!run);
  }

  async results(id: string): Promise<RunResults | undefined> {
    const reading = this.database.transaction(['runs', 'pages', 'summaries', ...OWNED_STORES]);
    const header = await reading.objectStore('runs').get(id);
    if (!header) return undefined;
    const [run, answers, metrics, errorLabels, marks, summarised] = await Promise.all([
      wholeRun(reading.objectStore('pages'), header),
      getAnswers(reading.objectStore('answers'), id),
      reading.objectStore('metrics').getAll(ownedBy(id)),
      reading.objectStore('errorLabels').getAll(ownedBy(id)),
      reading.objectStore('attempts').getAll(ownedBy(id)),
      reading.objectStore('summaries').get(id),
    ]);
    this.#asStored.set(answers, { run, stamp: summarised?.stamp });
    return { run, answers, metrics, errorLabels, ...interruptedIn(marks) };
  }

  /** Keeps the summary of these results for lists, if they are just what the store now holds. */
  async summarise({ run, answers }: RunResults, summary: RunSummary): Promise<void> {
    const stored = this.#asStored.get(answers);
    if (stored?.run !== run) return;
    await write(this.database, ['runs', 'summaries'], async (writing) => {
      const summaries = writing.objectStore('summaries');
      const { stamp } = (await summaries.get(run.id)) ?? {};
      if (stamp !== stored.stamp || !(await writing.objectStore('runs').count(run.id))) return;
      await summaries.put({ stamp, summary }, run.id);
    });
  }

  /** The requests that were sent under this id and never settled. */
  async interrupted(id: string): Promise<Interrupted> {
    return interruptedIn(await this.database.getAll('attempts', ownedBy(id)));
  }

  put(run: Run, answers: AnswerRecord[] = []): Promise<void> {
    return write(this.database, RUN_TABLES, async (writing) => {
      await putRun(writing, run);
      await putAnswers(writing, run.id, answers);
      await dropSummary(writing, run.id);
    });
  }

  /** Stores all of a run or none of it. Resolves to false, and changes nothing, if its id is taken. */
  addWhole(results: RunResults): Promise<boolean> {
    return this.#writeWhole(results, false);
  }

  /** Stores all of a run in place of whatever has its id. */
  async replace(results: RunResults): Promise<void> {
    await this.#writeWhole(results, true);
  }

  #writeWhole(results: RunResults, replacing: boolean): Promise<boolean> {
    const { run, answers, metrics, errorLabels, judgeInterrupted } = results;
    const { id } = run;
    return write(this.database, RUN_TABLES, async (writing) => {
      if (!replacing && (await writing.objectStore('runs').count(id))) return false;
      await Promise.all(OWNED_STORES.map((name) => writing.objectStore(name).delete(ownedBy(id))));
      await putRun(writing, run);
      await putAnswers(writing, id, answers);
      await Promise.all([
        ...metrics.map((result) => writing.objectStore('metrics').put(result, [id, result.metric])),
        ...errorLabels.map((label) =>
          writing.objectStore('errorLabels').put(label, [id, label.questionId, label.by.kind]),
        ),
        ...[...marksOf(results), ...marksOf(judgeInterrupted, 'judge')].map((mark) =>
          writing.objectStore('attempts').put(mark, [id, crypto.randomUUID()]),
        ),
      ]);
      this.#asStored.set(answers, { run, stamp: await dropSummary(writing, id) });
      return true;
    });
  }

  /** The replies stay in the cache, so the same requests would still cost nothing. */
  remove(id: string): Promise<void> {
    return write(this.database, RUN_TABLES, async (writing) => {
      await removeHeader(writing, 'runs', id);
      await writing.objectStore('summaries').delete(id);
      await Promise.all(OWNED_STORES.map((name) => writing.objectStore(name).delete(ownedBy(id))));
    });
  }

  putAnswer(id: string, answer: AnswerRecord): Promise<void> {
    return write(this.database, ['answers', 'summaries'], async (writing) => {
      await Promise.all([putAnswers(writing, id, [answer]), dropSummary(writing, id)]);
    });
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

  attemptLog(id: string, by?: 'judge'): AttemptLog {
    return {
      open: async (reservedUsd) => {
        const key: [string, string] = [id, crypto.randomUUID()];
        await this.database.put('attempts', { reservedUsd, ...(by && { by }) }, key);
        return () => this.database.delete('attempts', key);
      },
    };
  }
}
