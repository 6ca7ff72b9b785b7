<script lang="ts">
  import { MODEL_USES } from '../../inference/model-lists';
  import { languageName } from '../models/language-name';
  import type { StoredModel } from '../models/local-model.svelte';
  import ModelFolder from '../models/ModelFolder.svelte';
  import ModelTransfer from '../models/ModelTransfer.svelte';
  import { fileSize } from '../wording';

  const { local }: { local: StoredModel } = $props();
  const { model, state: stored } = $derived(local);
</script>

<div class="stack tight" role="group" aria-label={model.label}>
  <div class="row spread">
    <div class="about">
      <p>
        <strong>{model.label}</strong>
        {#if stored.kind === 'ready'}<span class="badge good">Stored</span>{/if}
        {#if stored.kind === 'partial'}<span class="badge warn">Partly stored</span>{/if}
      </p>
      <p class="hint">
        {MODEL_USES[model.use]} · {languageName(model.language)} ·
        {fileSize(model.downloadBytes)} · {model.licence} ·
        <a href="https://huggingface.co/{model.repository}" target="_blank" rel="noreferrer">
          {model.repository}
        </a>
      </p>
    </div>
    <div class="row">
      {#if local.missingBytes}
        <button
          type="button"
          class="small"
          disabled={local.task.busy}
          onclick={() => local.download()}
        >
          Download {fileSize(local.missingBytes)}
        </button>
        <ModelFolder {local} small />
      {/if}
      {#if stored.kind !== 'absent'}
        <button
          type="button"
          class="small"
          disabled={local.task.busy}
          onclick={() => local.remove()}
        >
          Remove
        </button>
      {/if}
    </div>
  </div>
  <ModelTransfer {local} />
</div>

<style>
  .about {
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
</style>
