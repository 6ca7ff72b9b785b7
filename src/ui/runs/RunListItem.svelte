<script lang="ts">
  import { untrack } from 'svelte';
  import { respondentLabel } from '../../evaluation/describe-settings';
  import type { ListedRun } from '../../hosts/browser/store/run-store';
  import { coverageLabel, formatInterval, formatValue } from '../../reports/format';
  import { href } from '../router.svelte';
  import { dateAndTime } from '../wording';
  import type { LiveRun } from './live-run.svelte';
  import { isRunLocked } from './run-lock';
  import { settingsSummary } from './run-summary';
  import RunBadge from './RunBadge.svelte';

  const { run }: { run: ListedRun } = $props();
  let live = $state.raw<LiveRun>();
  const summary = $derived(live?.report ?? run.summary);

  /** A run is opened only if its summary will not do, since a large one takes seconds. */
  async function follow({ id, summary }: ListedRun): Promise<void> {
    if (summary && !(await isRunLocked(id))) return;
    const open = await (await import('./open-run')).openRun(id);
    if (id === run.id) live = open?.live;
  }
  $effect(() => {
    const listed = run;
    live = undefined;
    untrack(() => void follow(listed));
  });
</script>

<div class="trailing">
  <div>
    <h2>
      <a href={href(['runs', run.id])}>{respondentLabel(run.settings.respondent)}</a>
      {#if summary}<RunBadge worker={live?.worker} complete={summary.complete} />{/if}
    </h2>
    <p>{run.pack.title}</p>
    <p class="hint">
      {#if summary}{coverageLabel(summary)} ·{/if}
      {#if run.settings.respondent.kind === 'model'}{settingsSummary(run.asSent)} ·{/if}
      {dateAndTime(run.createdAtMs)}
    </p>
  </div>
  <p class="numeric score">
    {#if summary}
      {const { accuracy } = $derived(summary)}
      <b>{formatValue(accuracy)}</b><br /><span class="hint">{formatInterval(accuracy)}</span>
    {:else}
      <span class="hint">Scoring…</span>
    {/if}
  </p>
</div>

<style>
  .score b {
    font-size: 1.25rem;
  }
</style>
