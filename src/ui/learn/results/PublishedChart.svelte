<script lang="ts">
  import type { PublishedTable } from '../../../benchmarks/types';
  import { firstColumn, publishedChart } from '../../../lessons/published-chart';
  import IntervalChart from '../../charts/IntervalChart.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import { isPresenting } from '../present/presenting';
  import SlideBars from './SlideBars.svelte';

  const { table, column }: { table: PublishedTable; column?: string } = $props();
  const { title, reading, paper, place, columns, measure } = $derived(table);
  let shown = $derived(column ?? firstColumn(table));
  const chart = $derived(publishedChart(table, shown));
</script>

<section class="card beside-video flipped" aria-label={title}>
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
  {#if isPresenting()}<SlideBars {chart} />{:else}<IntervalChart {chart} />{/if}
</section>
