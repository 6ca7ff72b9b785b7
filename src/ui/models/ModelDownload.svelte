<script lang="ts">
  import TaskStatus from '../components/TaskStatus.svelte';
  import ThreadsOffer from '../hosting/ThreadsOffer.svelte';
  import { fileSize } from '../wording';
  import GetModel from './GetModel.svelte';
  import type { StoredModel } from './local-model.svelte';

  const { local, offerThreads = true }: { local: StoredModel; offerThreads?: boolean } = $props();
</script>

<div class="stack tight">
  {#if local.missingBytes}
    {const size = $derived(fileSize(local.missingBytes).replace(' ', '\u00a0'))}
    <div class="row"><GetModel {local} label="Download {local.model.label} ({size})" /></div>
    <p class="hint">It comes once from huggingface.co, and stays in this browser.</p>
  {/if}
  <TaskStatus task={local.task} />
  <p class="hint" role="status">
    {#if !local.missingBytes}
      <span class="badge good">Stored</span>
      {local.model.label} is in this browser.
    {/if}
  </p>
  {#if offerThreads && !local.task.busy}<ThreadsOffer />{/if}
</div>
