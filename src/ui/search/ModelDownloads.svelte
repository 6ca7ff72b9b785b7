<script lang="ts">
  import ModelFolder from '../models/ModelFolder.svelte';
  import ModelTransfer from '../models/ModelTransfer.svelte';
  import { fileSize } from '../wording';
  import { storedEncoders } from './stored-encoders';

  const { model }: { model: string } = $props();
</script>

{#each storedEncoders(model) as local (local)}
  {#if local.missingBytes}
    <div class="stack tight">
      <p class="hint">
        {local.model.label} comes from huggingface.co at the first search, and stays in this browser.
      </p>
      <div class="row">
        <button
          type="button"
          class="small"
          disabled={local.task.busy}
          onclick={() => local.download()}
        >
          Download {fileSize(local.missingBytes)} now
        </button>
        <ModelFolder {local} small />
      </div>
      <ModelTransfer {local} />
    </div>
  {/if}
{/each}
