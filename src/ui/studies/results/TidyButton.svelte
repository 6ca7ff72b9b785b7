<script lang="ts">
  import { sheetFile } from '../../../reports/sheets/sheet-file';
  import { tidyTable } from '../../../studies/tidy-table';
  import { saveFile } from '../../save-file';
  import type { OpenStudy } from '../open-study.svelte';

  const { open }: { open: OpenStudy } = $props();
  const save = (): void =>
    saveFile(sheetFile(tidyTable(open.study, open.returns, open.verdicts), 'CSV'));
</script>

<button onclick={save}>Export every {open.study.rating ? 'rating' : 'answer'} as CSV</button>
