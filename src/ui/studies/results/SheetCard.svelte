<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Sheet } from '../../../reports/sheets/sheet';
  import SaveButtons from '../../charts/SaveButtons.svelte';
  import SheetTable from '../../charts/SheetTable.svelte';

  const { sheet, children }: { sheet: Sheet; children?: Snippet } = $props();
</script>

<section class="card stack" aria-label={sheet.title}>
  <div class="row spread">
    <h2>{sheet.title}</h2>
    <SaveButtons {sheet} />
  </div>
  <SheetTable {sheet} />
  <p class="hint">{sheet.note}</p>
  {@render children?.()}
</section>
