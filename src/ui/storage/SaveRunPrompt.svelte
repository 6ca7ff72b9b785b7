<script lang="ts">
  import type { OpenRun } from '../runs/open-run';
  import { paidWork } from './paid-work';
  import { saveRunFile } from './save-run-file';
  import SavePrompt from './SavePrompt.svelte';

  const { open }: { open: OpenRun } = $props();
  const { run } = $derived(open.live.results);
  const busy = $derived(open.live.worker !== 'none');
</script>

<SavePrompt
  subject={['run', run.id]}
  amounts={busy ? [] : paidWork([open.live.results])}
  cameInFile={Boolean(run.openedFrom ?? run.restoredFrom)}
  {busy}
  label="Save a copy"
  save={() => saveRunFile(open)}
>
  These results are only in this browser.
</SavePrompt>
