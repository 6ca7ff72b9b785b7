import { expect, onTestFinished, test, vi } from 'vitest';
import { LiveRun } from '../../../src/ui/runs/live-run.svelte';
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
