<script lang="ts">
  import { MODEL_USES } from '../../inference/model-lists';
  import TaskStatus from '../components/TaskStatus.svelte';
  import GetModel from '../models/GetModel.svelte';
  import { languageName } from '../models/language-name';
  import type { StoredModel } from '../models/local-model.svelte';
  import { fileSize } from '../wording';

  const { local }: { local: StoredModel } = $props();
  const { model, state: stored } = $derived(local);
</script>

<div class="stack tight" role="group" aria-label={model.label}>
  <div class="row spread">
    <div class="grow breaks">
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
        <GetModel {local} label="Download {fileSize(local.missingBytes)}" small />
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
  <TaskStatus task={local.task} />
</div>
