<script lang="ts">
  import { chartOf } from '../../../reports/charts/table-chart';
  import { sheetOf } from '../../../reports/sheets/sheet';
  import type { Figure, Table } from '../../../reports/types';
  import SaveButtons from '../../charts/SaveButtons.svelte';
  import Scrollable from '../../components/Scrollable.svelte';
  import { questionsHref, selectionKey } from '../selections';
  import FigureCell from './FigureCell.svelte';

  /** `partial` labels what is saved from a run that does not cover its split. */
  const { table, runId, partial }: { table: Table; runId: string; partial?: string } = $props();
  const FIRST_ROWS = 30;
  const isDrawable = (figure?: Figure | null): boolean =>
    figure?.scale === 'percent' && figure.low !== null;
  // Intervals are drawn where one column has them and the table is narrow.
  const roomy = $derived(
    table.columns.length <= 5 &&
      table.columns.filter((_, at) => table.rows.some(({ cells }) => isDrawable(cells[at])))
        .length === 1,
  );
  let showsAll = $state(false);
</script>

<div class="stack tight">
  <h2>{table.title}</h2>
  {#if table.note}<p class="hint">{table.note}</p>{/if}
  <Scrollable label={table.title}>
    <table>
      <thead>
        <tr>
          <th scope="col">{table.rowHeading}</th>
          {#each table.columns as column, at (at)}<th scope="col" class="figure">
              {column}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each showsAll ? table.rows : table.rows.slice(0, FIRST_ROWS) as { label, cells }, row (row)}
          <tr>
            <th scope="row">{label}</th>
            {#each cells as figure, at (at)}
              <td class="figure">
                {#if figure}
                  <FigureCell
                    {roomy}
                    {figure}
                    href={questionsHref(runId, selectionKey.cell(table, label, at))}
                  />
                {/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scrollable>
  {#if !showsAll && table.rows.length > FIRST_ROWS}
    <div>
      <button type="button" class="small" onclick={() => (showsAll = true)}>
        Show all {table.rows.length} rows
      </button>
    </div>
  {/if}
  <SaveButtons
    sheet={sheetOf(table, partial)}
    chart={chartOf({ ...table, title: partial ? `${table.title} (${partial})` : table.title })}
  />
</div>

<style>
  thead th {
    overflow-wrap: normal;
  }
  .figure {
    min-width: 5.25rem;
    text-align: right;
  }
</style>
