<script lang="ts" module>
  // It lasts while the person looks at a figure's questions.
  let chosenId = $state<string>();
</script>

<script lang="ts">
  import type { Table } from '../../../reports/types';
  import FigureTable from './FigureTable.svelte';
  import Pills from './Pills.svelte';

  const { tables, runId, partial }: { tables: Table[]; runId: string; partial?: string } = $props();
  const shown = $derived(tables.find(({ id }) => id === chosenId) ?? tables[0]);
</script>

{#if shown}
  <section class="card stack">
    {#if tables.length > 1}
      <Pills
        label="Break down by"
        options={tables.map(({ id, rowHeading }) => [id, rowHeading] as const)}
        bind:value={() => shown.id, (id) => (chosenId = id)}
      />
    {/if}
    <FigureTable table={shown} {runId} {partial} />
  </section>
{/if}
