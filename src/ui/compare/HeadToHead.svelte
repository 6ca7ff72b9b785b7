<script lang="ts">
  import { isSettled } from '../../reports/comparison/conclusion';
  import { pairExhibits } from '../../reports/comparison/exhibits';
  import type { Comparison, RunPair } from '../../reports/comparison/types';
  import IntervalChart from '../charts/IntervalChart.svelte';
  import SaveButtons from '../charts/SaveButtons.svelte';
  import SheetTable from '../charts/SheetTable.svelte';
  import Callout from '../components/Callout.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Fold from '../components/Fold.svelte';
  import SelectField from '../components/SelectField.svelte';
  import { Gradual } from '../gradual.svelte';
  import { heavy } from '../heavy';
  import { router } from '../router.svelte';
  import { choose, joinIds } from './compare-route';
  import Disagreements from './Disagreements.svelte';

  const { comparison }: { comparison: Comparison } = $props();
  const options = $derived(
    comparison.leaderboard.standings.map(({ name, report }) => [report.run.id, name] as const),
  );
  const ids = $derived(options.map(([id]) => id));
  const named = (side: 'a' | 'b'): string | undefined =>
    ids.find((id) => id === router.query(side));
  // By default the leader is set against the runner-up.
  const b = $derived(named('b') ?? ids.find((id) => id !== named('a'))!);
  const a = $derived([named('a'), ...ids].find((id) => id !== undefined && id !== b)!);

  const pairOf = (first: string, second: string): RunPair | undefined =>
    comparison.pairs.find(
      (each) => each.a.report.run.id === first && each.b.report.run.id === second,
    );
  const shown = new Gradual((signal) =>
    heavy({ pairExhibits }, signal)(pairOf(a, b) ?? pairOf(b, a)!, a),
  );

  /** Choosing the run that is on the other side swaps the two. */
  function set(next: { a: string; b: string }): void {
    choose({ runs: joinIds(ids), ...(next.a === next.b ? { a: b, b: a } : next) });
  }
</script>

<section class="card stack" aria-label="Head to head" aria-busy={shown.isStale}>
  <h2>Head to head</h2>
  <div class="abreast">
    <SelectField label="This run" {options} bind:value={() => b, (id) => set({ a, b: id })} />
    <SelectField label="Against" {options} bind:value={() => a, (id) => set({ a: id, b })} />
  </div>
  <ErrorNote message={shown.error} />
  {#if shown.value}
    {const { pair, byDimension } = $derived(shown.value)}
    <p class={['quoted', { unsettled: !isSettled(pair) }]} role="status">{pair.conclusion}</p>
    {#if pair.differences.length < 2}
      {const [only] = $derived(pair.differences)}
      <p class="muted">
        {only
          ? `Their settings differ in one thing: ${only.factor}.`
          : 'Their settings are the same.'}
      </p>
    {/if}
    {#if pair.cautions.length}
      <Callout tone="warn" title="Before you quote this">
        <ul>
          {#each pair.cautions as caution, at (at)}<li>{caution}</li>{/each}
        </ul>
      </Callout>
    {/if}
    {#if pair.pairs.length}
      <h3>{byDimension.chart.title}</h3>
      <IntervalChart chart={byDimension.chart} />
      <Fold summary="Scores and p-values">
        <p class="hint">{byDimension.sheet.note}</p>
        <SheetTable sheet={byDimension.sheet} />
      </Fold>
      <SaveButtons {...byDimension} />
    {/if}
  {/if}
</section>

{#if shown.value?.pair.pairs.length}
  {const { pair, better } = $derived(shown.value)}
  {#key `${pair.a.report.run.id} ${pair.b.report.run.id} ${pair.measure}`}
    <Disagreements {pair} {better} />
  {/key}
{/if}

<style>
  .quoted {
    font-size: 1.1rem;
  }
  .unsettled {
    border-color: var(--control-line);
  }
  ul {
    padding-left: 1.1rem;
  }
</style>
