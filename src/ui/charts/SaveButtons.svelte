<script lang="ts">
  import type { Chart } from '../../reports/charts/types';
  import type { Sheet } from '../../reports/sheets/sheet';
  import type { SheetFormat } from '../../reports/sheets/sheet-file';
  import ErrorNote from '../components/ErrorNote.svelte';
  import { saveFile } from '../save-file';
  import { Task } from '../task.svelte';

  /** A sheet saves as CSV, Markdown or LaTeX, and a chart as SVG. */
  const { sheet, chart }: { sheet?: Sheet; chart?: Chart } = $props();
  const FORMATS: SheetFormat[] = ['CSV', 'Markdown', 'LaTeX'];
  const saving = new Task();

  const saveSheet = (given: Sheet, format: SheetFormat): Promise<void> =>
    saving.run(async () => {
      const { sheetFile } = await import('../../reports/sheets/sheet-file');
      saveFile(sheetFile(given, format));
    });

  const saveChart = (given: Chart): Promise<void> =>
    saving.run(async () => {
      const { chartFile } = await import('../../reports/charts/interval-chart');
      saveFile(chartFile(given));
    });
</script>

<div class="row tight" role="group" aria-label="Save {(sheet ?? chart)?.title}">
  <span class="hint" aria-hidden="true">Save as</span>
  {#if sheet}
    {#each FORMATS as format (format)}
      <button type="button" class="small" onclick={() => saveSheet(sheet, format)}>{format}</button>
    {/each}
  {/if}
  {#if chart}
    <button type="button" class="small" onclick={() => saveChart(chart)}>SVG</button>
  {/if}
</div>
<ErrorNote message={saving.error} />

<style>
  button {
    border-color: var(--line);
  }
  @media (max-width: 30rem) {
    .row {
      gap: 0.25rem;
    }
    button.small {
      padding-inline: 0.3rem;
    }
  }
</style>
