<script lang="ts">
  import { formatInterval, formatValue } from '../../reports/format';
  import { holdsNumbers, isEstimate, type Sheet } from '../../reports/sheets/sheet';
  import Scrollable from '../components/Scrollable.svelte';

  /** The first column heads the rows. The title and the note are the caller's to show. */
  const { sheet }: { sheet: Sheet } = $props();
  const numeric = $derived(sheet.columns.map((_, at) => holdsNumbers(sheet, at)));
</script>

<Scrollable label={sheet.title}>
  <table>
    <thead>
      <tr>
        {#each sheet.columns as column, at (at)}
          <th scope="col" class={{ number: numeric[at] }}>{column}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each sheet.rows as cells, row (row)}
        <tr>
          {#each cells as cell, at (at)}
            <svelte:element
              this={at ? 'td' : 'th'}
              scope={at ? undefined : 'row'}
              class={{ number: numeric[at] }}
            >
              {#if isEstimate(cell)}
                {const interval = $derived(formatInterval(cell))}
                <span class={{ lead: interval }}>{formatValue(cell)}</span>
                <span class="hint">{interval}</span>
              {:else}
                {cell}
              {/if}
            </svelte:element>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Scrollable>

<style>
  thead th {
    overflow-wrap: normal;
  }
  tbody th {
    min-width: 9rem;
  }
  .number {
    text-align: right;
  }
  tbody .number {
    white-space: nowrap;
  }
  .lead {
    font-weight: 600;
  }
  span {
    display: block;
  }
</style>
