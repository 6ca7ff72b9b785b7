<script lang="ts">
  import { CHAT_MODELS } from '../../inference/generation/models';
  import { gpuOffer } from '../../inference/gpu';
  import SelectField from '../components/SelectField.svelte';
  import { fileSize } from '../wording';
  import { localModel } from './local-model.svelte';
  import type { ModelChoice } from './model-choice.svelte';
  import ModelDownload from './ModelDownload.svelte';

  const { choice }: { choice: ModelChoice } = $props();
  const chosen = $derived(CHAT_MODELS.find(({ id }) => id === choice.model));
</script>

<SelectField
  label="Model name"
  hint={chosen?.summary}
  bind:value={() => choice.model, (id) => (choice.model = id)}
  options={CHAT_MODELS.map(({ id, label, downloadBytes }) => [
    id,
    `${label} · ${fileSize(downloadBytes)}`,
  ])}
/>
<div class="stack tight whole">
  {#if chosen}<ModelDownload local={localModel(chosen.id)} />{/if}
  <p class="hint">
    It is free, and nothing leaves this computer. It takes frames and English text, but no audio or
    video file. So small a model gets many answers wrong.
    {#await gpuOffer() then offer}
      {offer === 'hardware'
        ? 'It runs on WebGPU, and on WebAssembly if that fails its self-check.'
        : 'No graphics card is on offer here, so it runs on WebAssembly: allow minutes for each video.'}
    {/await}
  </p>
</div>

<style>
  .whole {
    grid-column: 1 / -1;
  }
</style>
