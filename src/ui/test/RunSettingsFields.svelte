<script lang="ts">
  import type { ModelChoice } from '../models/model-choice.svelte';
  import InputFields from './InputFields.svelte';
  import MethodFields from './MethodFields.svelte';
  import ModelFields from './ModelFields.svelte';
  import QuestionFields from './QuestionFields.svelte';
  import type { RunForm } from './run-form.svelte';

  const { form, choice, isBaseline }: { form: RunForm; choice: ModelChoice; isBaseline: boolean } =
    $props();
  const { draft, open } = $derived(form);
</script>

<div class="stack loose">
  {#if !isBaseline}
    <MethodFields {form} />
    <InputFields
      pack={open.pack}
      bind:inputs={draft.inputs}
      bind:sampling={draft.frames.sampling}
      bind:maxSidePixels={draft.frames.maxSidePixels}
      bind:episodes={draft.episodes}
      bind:rotation={draft.rotation}
    />
    <ModelFields {choice} />
  {/if}
  <QuestionFields pack={open.pack} form={{ settings: draft }} asksModel={!isBaseline} />
</div>
