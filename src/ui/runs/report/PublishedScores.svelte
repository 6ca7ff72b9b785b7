<script lang="ts">
  import { NO_DIFFERENCE, printed } from '../../../reports/format';
  import type { Figure, Published } from '../../../reports/types';
  import Sources from '../../catalogue/Sources.svelte';
  import SheetTable from '../../charts/SheetTable.svelte';
  import { questionsHref, selectionKey } from '../selections';
  import FigureCell from './FigureCell.svelte';

  const { published, runId }: { published: Published; runId: string } = $props();
  const { title, note, sources, columns, own, rows, differences } = $derived(published);
  const scores = $derived({
    title,
    columns: ['Model', 'Frames', ...columns],
    rows: [
      [own.model, `${own.frames ?? '–'}`, ...own.figures],
      ...rows.map(({ model, frames, values }) => [
        model,
        `${frames ?? '–'}`,
        ...values.map(printed),
      ]),
    ],
  });
  const unlike = $derived({
    title: 'What differs',
    columns: ['Setting', 'This run', 'Published'],
    rows: differences.map(({ setting, ours, theirs }) => [setting, ours, theirs]),
  });
</script>

<section class="card stack" aria-label="Published scores">
  <div class="stack tight scores">
    <h2>{title}</h2>
    <p class="hint"><Sources {sources} /> {note}</p>
    <SheetTable sheet={scores}>
      {#snippet underName(row)}{#if !row}<span class="hint">This run</span>{/if}{/snippet}
      {#snippet estimate(row, column)}
        {const key = $derived(selectionKey.published(scores.columns[column]!))}
        <FigureCell figure={scores.rows[row]![column] as Figure} href={questionsHref(runId, key)} />
      {/snippet}
    </SheetTable>
  </div>
  <div class="stack tight">
    <h3>What differs</h3>
    {#if differences.length}
      <SheetTable sheet={unlike} />
    {:else}
      <p class="muted">{NO_DIFFERENCE}</p>
    {/if}
  </div>
</section>

<style>
  .scores :global(tbody tr:first-child) {
    background: color-mix(in srgb, var(--accent) 7%, transparent);
  }
  span {
    display: block;
  }
</style>
