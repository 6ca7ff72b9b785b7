<script lang="ts">
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import { fileSize } from '../wording';
  import type { StoredModel } from './local-model.svelte';

  const { local }: { local: StoredModel } = $props();
  const { downloadBytes } = $derived(local.model);
</script>

{#if local.transfer}
  {const { from, loadedBytes } = $derived(local.transfer)}
  <Progress
    label="{from === 'hub' ? 'Downloading' : 'Copying'}: {fileSize(loadedBytes)} of {fileSize(
      downloadBytes,
    )}"
    fraction={loadedBytes / downloadBytes}
    oncancel={() => local.task.cancel()}
  />
{:else if local.task.busy}
  <Progress label="Working on the model's files…" />
{/if}
<ErrorNote message={local.task.error} />
