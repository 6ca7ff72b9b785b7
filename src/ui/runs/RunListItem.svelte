<script lang="ts">
  import {
    coverageLabel,
    formatInterval,
    formatValue,
    respondentLabel,
  } from '../../reports/format';
  import { href } from '../router.svelte';
  import { dateAndTime } from '../wording';
  import type { LiveRun } from './live-run.svelte';
  import { settingsSummary } from './run-summary';
  import RunBadge from './RunBadge.svelte';

  const { live }: { live: LiveRun } = $props();
  const { run, accuracy } = $derived(live.report);
</script>

<div class="item">
  <div>
    <h2>
      <a href={href(['runs', run.id])}>{respondentLabel(run.settings.respondent)}</a>
      <RunBadge {live} />
    </h2>
    <p>{run.pack.title}</p>
    <p class="hint">
      {coverageLabel(live.report)} ·
      {#if run.settings.respondent.kind === 'model'}{settingsSummary(run.settings)} ·{/if}
      {dateAndTime(run.createdAtMs)}
    </p>
  </div>
  <p class="score">
    <b>{formatValue(accuracy)}</b><br /><span class="hint">{formatInterval(accuracy)}</span>
  </p>
</div>

<style>
  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 1rem;
  }
  .score {
    text-align: right;
  }
  b {
    font-size: 1.25rem;
  }
</style>
