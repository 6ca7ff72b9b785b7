<script lang="ts">
  import { measuresOf } from '../../reports/comparison/compare-runs';
  import { differencesChart, differencesSheet } from '../../reports/comparison/comparison-sheets';
  import { measureLabel } from '../../reports/comparison/conclusion';
  import { comparisonExhibits } from '../../reports/comparison/exhibits';
  import { runNames } from '../../reports/comparison/run-names';
  import type { Report } from '../../reports/types';
  import IntervalChart from '../charts/IntervalChart.svelte';
  import SaveButtons from '../charts/SaveButtons.svelte';
  import SheetTable from '../charts/SheetTable.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import SelectField from '../components/SelectField.svelte';
  import { Gradual } from '../gradual.svelte';
  import { heavy } from '../heavy';
  import { router } from '../router.svelte';
  import MethodsText from '../runs/report/MethodsText.svelte';
  import Checks from './Checks.svelte';
  import { choose } from './compare-route';
  import HeadToHead from './HeadToHead.svelte';

  const { reports }: { reports: Report[] } = $props();
  const measures = $derived(measuresOf(reports));
  const measure = $derived(
    measures.find((each) => each === router.query('measure')) ?? measures[0] ?? 'accuracy',
  );
  const contenders = $derived.by(() => {
    const names = runNames(reports.map(({ run }) => run));
    return reports.map((report, at) => ({ name: names[at]!, report }));
  });
  const comparing = new Gradual((signal) =>
    heavy({ comparisonExhibits }, signal)(contenders, measure),
  );
</script>

<ErrorNote message={comparing.error} />
{#if comparing.value}
  {const { comparison, board, methods } = $derived(comparing.value)}
  <div class="stack loose results" aria-busy={comparing.isStale}>
    <section class="card stack" aria-label="Leaderboard">
      <div class="row spread">
        <div class="stack tight grow">
          <h2>Leaderboard</h2>
          <p class="hint">{board.sheet.note}</p>
        </div>
        {#if measures.length > 1}
          <SelectField
            label="Compare by"
            options={measures.map((each) => [each, measureLabel(each)] as const)}
            bind:value={() => measure, (value) => choose({ measure: value })}
          />
        {/if}
      </div>
      <IntervalChart chart={board.chart} />
      <SheetTable sheet={board.sheet} />
      <SaveButtons {...board} />
    </section>

    {#if comparison.pairs.length}<HeadToHead {comparison} />{/if}

    {#if comparison.pairs.length > 1}
      {const sheet = $derived(differencesSheet(comparison))}
      <section class="card stack" aria-label="Every pair">
        <div class="stack tight">
          <h2>Every pair</h2>
          <p class="hint">{sheet.note}</p>
        </div>
        <SheetTable {sheet} />
        <SaveButtons {sheet} chart={differencesChart(comparison)} />
      </section>
    {/if}

    <Checks contenders={comparison.contenders} />
    <MethodsText text={methods} />
  </div>
{:else if comparing.isStale}
  <Progress label="Comparing…" />
{/if}

<style>
  /* The delay keeps a run that is under way from blinking with each answer. */
  .results[aria-busy='true'],
  .results :global([aria-busy='true']) {
    opacity: 0.5;
    transition: opacity 0s 0.15s;
  }
</style>
