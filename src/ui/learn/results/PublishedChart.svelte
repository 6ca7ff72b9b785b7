<script lang="ts">
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { firstColumn, publishedChart } from '../../../lessons/published/chart';
  import type { PublishedTable } from '../../../lessons/published/tables';
  import IntervalChart from '../../charts/IntervalChart.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import { isPresenting } from '../present/presenting';

  const { table, column }: { table: PublishedTable; column?: string } = $props();
  const { title, reading, paper, place, columns, measure } = $derived(table);
  let shown = $derived(column ?? firstColumn(table));
  const chart = $derived(publishedChart(table, shown));

  // The chart is drawn in pixels, so unlike the text it does not grow by itself in a presentation.
  const ROW_PIXELS = 31;
  const SPARE_ROWS = 5;
  const WINDOW_PIXELS_AT_FULL_SIZE = 1000;
  const zoom = $derived.by(() => {
    if (!isPresenting()) return 1;
    const rows =
      chart.rows.length + new Set(chart.rows.map(({ group }) => group)).size + SPARE_ROWS;
    const most = Math.min(
      innerHeight.current! / (rows * ROW_PIXELS),
      innerWidth.current! / WINDOW_PIXELS_AT_FULL_SIZE,
    );
    return innerWidth.current! < WINDOW_PIXELS_AT_FULL_SIZE ? 1 : most;
  });
</script>

<section class="card" aria-label={title}>
  <div class="stack">
    <div class="stack tight">
      <p class="hint"><span class="badge">{paper.name}</span> Published, not measured here</p>
      <h2>{title}</h2>
      <p>{reading}</p>
    </div>
    {#if columns.length > 1}
      <SelectField
        label={measure === 'accuracy' ? 'Accuracy on' : 'Metric'}
        bind:value={shown}
        options={columns.map((name) => [name, name])}
      />
    {/if}
    <p class="hint">
      Source: <a href={paper.url} target="_blank" rel="noreferrer">{paper.citation}</a>, {place}.
    </p>
  </div>
  <div style:zoom><IntervalChart {chart} /></div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem 2.5rem;
  }
  @media (min-width: 60rem) {
    section {
      grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    }
  }
</style>
