<!-- Unlike the drawn chart, these bars are sized by the type, so they grow with a presentation's. -->
<script lang="ts">
  import { groupBy } from '../../../base/group-by';
  import type { Chart } from '../../../reports/charts/types';
  import { formatValue } from '../../../reports/format';

  const { chart }: { chart: Chart } = $props();
</script>

<figure aria-label={chart.title}>
  {#each groupBy(chart.rows, ({ group }) => group) as [group, rows] (group)}
    {#if group}<h3>{group}</h3>{/if}
    <ul class="plain-list">
      {#each rows as { label, value, muted } (label)}
        <li class={{ muted }}>
          <span>{label}</span>
          <span class="gauge"><i style:width="{100 * (value ?? 0)}%"></i></span>
          <b class="numeric">{formatValue({ value, scale: chart.scale })}</b>
        </li>
      {/each}
    </ul>
  {/each}
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: fit-content(55%) minmax(2rem, 1fr) auto;
    align-content: center;
    column-gap: 0.75rem;
  }
  h3,
  ul,
  li {
    grid-column: 1 / -1;
    line-height: 1.2;
  }
  h3:not(:first-child) {
    margin-top: 0.35rem;
  }
  ul,
  li {
    display: grid;
    grid-template-columns: subgrid;
    align-items: center;
  }
  li {
    padding-block: 0.05rem;
  }
  .muted {
    --gauge-colour: var(--muted);
  }
  .gauge {
    height: 0.8rem;
  }
</style>
