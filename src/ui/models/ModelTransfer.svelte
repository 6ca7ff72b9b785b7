<script lang="ts">
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import { fileSize } from '../wording';
  import type { StoredModel } from './local-model.svelte';

  const { local }: { local: StoredModel } = $props();
  const { downloadBytes } = $derived(local.model);
</script>

{#if local.loadedBytes !== undefined}
  <Progress
    label="Downloading: {fileSize(local.loadedBytes)} of {fileSize(downloadBytes)}"
    fraction={local.loadedBytes / downloadBytes}
    oncancel={() => local.task.cancel()}
  />
{:else if local.task.busy}
  <Progress label="Working on the model's files…" />
{/if}
<ErrorNote message={local.task.error} />
