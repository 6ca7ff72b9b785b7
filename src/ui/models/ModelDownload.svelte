<script lang="ts">
  import ThreadsOffer from '../hosting/ThreadsOffer.svelte';
  import { fileSize } from '../wording';
  import type { StoredModel } from './local-model.svelte';
  import ModelFolder from './ModelFolder.svelte';
  import ModelTransfer from './ModelTransfer.svelte';

  const { local, offerThreads = true }: { local: StoredModel; offerThreads?: boolean } = $props();
</script>

<div class="stack tight">
  {#if local.missingBytes}
    <div class="row">
      <button type="button" disabled={local.task.busy} onclick={() => local.download()}>
        Download {local.model.label} ({fileSize(local.missingBytes).replace(' ', '\u00a0')})
      </button>
      <ModelFolder {local} />
    </div>
    <p class="hint">It comes once from huggingface.co, and stays in this browser.</p>
  {/if}
  <ModelTransfer {local} />
  <p class="hint" role="status">
    {#if !local.missingBytes}
      <span class="badge good">Stored</span>
      {local.model.label} is in this browser.
    {/if}
  </p>
  {#if offerThreads && !local.task.busy}<ThreadsOffer />{/if}
</div>
