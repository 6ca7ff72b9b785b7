<script lang="ts">
  import { CHAT_MODELS } from '../../inference/generation/models';
  import { gpuOffer } from '../../inference/gpu';
  import SelectField from '../components/SelectField.svelte';
  import { localModel, modelOption } from './local-model.svelte';
  import type { ModelChoice } from './model-choice.svelte';
  import ModelDownload from './ModelDownload.svelte';

  const { choice }: { choice: ModelChoice } = $props();
  const chosen = $derived(CHAT_MODELS.find(({ id }) => id === choice.model));
</script>

<SelectField
  label="Model name"
  hint={chosen?.summary}
  bind:value={choice.model}
  options={CHAT_MODELS.map(modelOption)}
/>
<div class="stack tight" style:grid-column="1 / -1">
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
