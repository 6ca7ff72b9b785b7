<script lang="ts">
  import type { Board } from '../../benchmarks/types';
  import { printed } from '../../reports/format';
  import Sources from './Sources.svelte';

  const { board }: { board: Board } = $props();
  const { condition, columns, rows, sources } = $derived(board);
</script>

<section class="card stack" aria-label="Published scores">
  <div class="stack tight">
    <h2>Published scores</h2>
    <p class="hint">
      {[columns[0]![0], condition].filter(Boolean).join(', ')}. <Sources {sources} />
    </p>
  </div>
  <ul class="plain-list">
    {#each rows as { model, values: [value] } (model)}
      <li>
        <span>{model}</span>
        <span class="gauge"><i style:width="{value}%"></i></span>
        <b>{printed(value!)}</b>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(55%) minmax(2rem, 1fr) auto;
    gap: 0.45rem 1rem;
    --gauge-colour: color-mix(in srgb, var(--accent) 60%, var(--line));
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  b {
    font-weight: 600;
    text-align: right;
  }
</style>
