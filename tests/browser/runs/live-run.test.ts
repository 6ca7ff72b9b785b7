import { expect, onTestFinished, test, vi } from 'vitest';
import { LiveRun } from '../../../src/ui/runs/live-run.svelte';
import { openRun, removeRun } from '../../../src/ui/runs/open-run';
import { withRunLock } from '../../../src/ui/runs/run-lock';
import { runStore } from '../../../src/ui/stores';
import { answered, metric, results, textQuestion } from '../../support/report-cases';

test('a score that is saved while the run is read again stays in its report', async () => {
  const stored = results([textQuestion('open', 'the key')], [answered('q', 'a key')]);
  await runStore.put(stored.run, stored.answers);
  onTestFinished(() => runStore.remove(stored.run.id));
  const live = new LiveRun(stored);
  const added = metric('bertscore', { q: ['a key', 0.75] });
  vi.spyOn(runStore, 'results').mockImplementationOnce(async () => {
    await live.saveMetrics([added]);
    return stored;
  });
  await live.followOtherTab();
  expect(live.report.metrics.map(({ figure }) => figure.value)).toEqual([0.75]);
});

test('a run that another tab finishes while this one opens it is shown finished', async () => {
  const unanswered = results([textQuestion('open', 'the key')], []);
  const { run } = unanswered;
  await runStore.put(run);
  onTestFinished(() => removeRun(run.id));
  const [begun, read] = [Promise.withResolvers(), Promise.withResolvers()];
  const otherTab = withRunLock(run.id, async () => {
    begun.resolve();
    await read.promise;
    await runStore.putAnswer(run.id, answered('q', 'a key'));
  });
  await begun.promise;
  vi.spyOn(runStore, 'results').mockImplementationOnce(async () => {
    read.resolve();
    await otherTab;
    return unanswered;
  });
  const { live } = await openRun(run.id);
  await expect.poll(() => live.report.complete, { timeout: 30_000 }).toBe(true);
});

test('with storage full, the text scores that an export waits for are still given', async () => {
  const { run, answers } = results([textQuestion('open', 'the key')], [answered('q', 'the key')]);
  await runStore.put(run, answers);
  onTestFinished(() => removeRun(run.id));
  const full = vi
    .spyOn(runStore, 'putMetric')
    .mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  onTestFinished(() => full.mockRestore());
  const { live, scorer } = await openRun(run.id);
  await scorer.scoreLexical();
  expect(live.report.rows[0].scores).toEqual({ bleu2: 1, meteor: 0.9375 });
});
