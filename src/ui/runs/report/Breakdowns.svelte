<script lang="ts" module>
  // It lasts while the person looks at a figure's questions.
  let chosenId = $state<string>();
</script>

<script lang="ts">
  import type { Table } from '../../../reports/types';
  import FigureTable from './FigureTable.svelte';

  const { tables, runId }: { tables: Table[]; runId: string } = $props();
  const shown = $derived(tables.find(({ id }) => id === chosenId) ?? tables[0]);
</script>

{#if shown}
  <section class="card stack">
    {#if tables.length > 1}
      <div class="row" role="group" aria-label="Break down by">
        {#each tables as { id, rowHeading } (id)}
          <button
            type="button"
            class="small"
            aria-pressed={id === shown.id}
            onclick={() => (chosenId = id)}
          >
            {rowHeading}
          </button>
        {/each}
      </div>
    {/if}
    <FigureTable table={shown} {runId} />
  </section>
{/if}

<style>
  .row {
    gap: 0.4rem;
  }
  button {
    border-color: transparent;
    border-radius: 1rem;
    background: var(--sunken);
  }
  button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
