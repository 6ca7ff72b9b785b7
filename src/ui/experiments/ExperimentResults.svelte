<script lang="ts">
  import { rotationChecks } from '../../reports/checks/rotations';
  import { contendersOf, experimentResults } from '../../reports/experiments/results';
  import IntervalChart from '../charts/IntervalChart.svelte';
  import SaveButtons from '../charts/SaveButtons.svelte';
  import SheetTable from '../charts/SheetTable.svelte';
  import CheckResult from '../compare/CheckResult.svelte';
  import LongList from '../components/LongList.svelte';
  import { href } from '../router.svelte';
  import type { OpenCondition } from './live-experiment.svelte';

  const { conditions }: { conditions: OpenCondition[] } = $props();
  const reports = $derived(
    conditions.map(({ model, label, open }) => ({ model, label, report: open.live.report })),
  );
  const { exhibits, conclusions } = $derived(experimentResults(reports));
  const checks = $derived(rotationChecks(contendersOf(reports)));
</script>

{#if checks.length}
  <section class="card stack" aria-label="Over all rotations">
    <h2>Over all rotations</h2>
    {#each checks as check, at (at)}<CheckResult {check} />{/each}
  </section>
{/if}
{#each exhibits as { id, sheet, chart, isRanking } (id)}
  <section class="card stack" aria-label={sheet.title}>
    <div class="row spread">
      <h2>{sheet.title}</h2>
      <SaveButtons {sheet} {chart} />
    </div>
    {#if chart && (id === 'causes' || isRanking)}
      <h3>{chart.title}</h3>
      <IntervalChart {chart} />
    {/if}
    {#if id === 'causes' && chart}
      <dl class="facts">
        {#each sheet.rows as [cause, , meaning] (cause)}<dt>{cause}</dt>
          <dd>{meaning}</dd>{/each}
      </dl>
      <p class="hint">{sheet.note}</p>
    {:else}
      <div class="stack tight">
        <SheetTable {sheet} />
        <p class="hint">{sheet.note}</p>
      </div>
      {#if chart && !isRanking}
        <h3>{chart.title}</h3>
        <IntervalChart {chart} />
      {/if}
    {/if}
    {#if id === 'differences'}
      <h3>What can be concluded</h3>
      <LongList items={conclusions} step={6}>
        {#snippet children({ text, runIds: [a, b] })}
          <p>{text} <a href={href(['compare'], { a, b })}>See where they disagree</a></p>
        {/snippet}
      </LongList>
    {/if}
  </section>
{:else}
  <p class="muted">The tables appear once every condition has answered a question.</p>
{/each}
