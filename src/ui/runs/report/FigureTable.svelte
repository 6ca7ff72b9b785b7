<script lang="ts">
  import { chartOf } from '../../../reports/charts/table-chart';
  import { sheetOf } from '../../../reports/sheets/sheet';
  import type { Figure, Table } from '../../../reports/types';
  import SaveButtons from '../../charts/SaveButtons.svelte';
  import SheetTable from '../../charts/SheetTable.svelte';
  import { questionsHref, selectionKey } from '../selections';
  import FigureCell from './FigureCell.svelte';

  /** `partial` labels what is saved from a run that does not cover its split. */
  const { table, runId, partial }: { table: Table; runId: string; partial?: string } = $props();
  const isDrawable = (figure?: Figure | null): boolean =>
    figure?.scale === 'percent' && figure.low !== null;
  // Intervals are drawn where one column has them and the table is narrow.
  const roomy = $derived(
    table.columns.length <= 5 &&
      table.columns.filter((_, at) => table.rows.some(({ cells }) => isDrawable(cells[at])))
        .length === 1,
  );
  const sheet = $derived(sheetOf(table, partial));
</script>

<div class="stack tight">
  <h2>{table.title}</h2>
  {#if table.note}<p class="hint">{table.note}</p>{/if}
  <SheetTable {sheet} first={{ rows: 30, noun: 'row' }}>
    {#snippet estimate(row, column)}
      {const { label, cells } = $derived(table.rows[row]!)}
      {const key = $derived(selectionKey.cell(table, label, column - 1))}
      <FigureCell {roomy} figure={cells[column - 1]!} href={questionsHref(runId, key)} />
    {/snippet}
  </SheetTable>
  <SaveButtons
    {sheet}
    chart={chartOf({ ...table, title: partial ? `${table.title} (${partial})` : table.title })}
  />
</div>
