<script lang="ts">
  import Scrollable from './Scrollable.svelte';

  const { headings, rows }: { headings: string[]; rows: string[][] } = $props();
  const SHOWN_ROWS = 4;
  const LONGEST_CELL = 160;
  const shortened = (text: string): string =>
    text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text;
</script>

{#if rows.length}
  <Scrollable label="Preview">
    <table>
      <thead>
        <tr>
          {#each headings as heading (heading)}<th scope="col">{heading}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows.slice(0, SHOWN_ROWS) as row, at (at)}
          <tr>
            {#each row as cell, column (column)}<td>{shortened(cell)}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scrollable>
{/if}

<style>
  th,
  td {
    min-width: 7rem;
    font-size: 0.875rem;

    white-space: pre-line;
  }
</style>
