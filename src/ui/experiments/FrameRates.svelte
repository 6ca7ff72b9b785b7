<script lang="ts">
  import type { Run } from '../../evaluation/types';
  import { frameRates } from '../../reports/experiments/frame-rates';
  import SheetTable from '../charts/SheetTable.svelte';
  import Callout from '../components/Callout.svelte';

  const { runs }: { runs: Run[] } = $props();
  const rates = $derived(frameRates(runs));
</script>

{#if rates}
  {const { sheet, warnings } = $derived(rates)}
  {#if warnings.length}
    <Callout tone="warn">
      {#each warnings as warning, at (at)}<p>{warning}</p>{/each}
    </Callout>
  {/if}
  <details>
    <summary>The frame rate and size that each video gets</summary>
    <div class="stack tight">
      <SheetTable {sheet} first={{ rows: 20, noun: 'video' }} />
      <p class="hint">No picture is sent twice, so a video that has fewer of them sends fewer.</p>
    </div>
  </details>
{/if}

<style>
  details :global(td) {
    white-space: nowrap;
  }
</style>
