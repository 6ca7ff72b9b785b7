<script lang="ts">
  import { untrack } from 'svelte';
  import Fold from '../components/Fold.svelte';
  import ModelPicker from '../models/ModelPicker.svelte';
  import ModelFields from '../test/ModelFields.svelte';
  import type { ExperimentForm } from './experiment-form.svelte';

  const { form }: { form: ExperimentForm } = $props();
  const images = $derived(form.inputSettings.some(({ inputs }) => inputs.includes('frames')));

  const someRunInBrowser = $derived(form.models.some(({ runsInBrowser }) => runsInBrowser));

  $effect(() => {
    const local = someRunInBrowser;
    untrack(() => form.followProviders(local));
  });
</script>

<div class="ruled">
  {#each form.models as choice, at (choice)}
    <section class="stack" aria-label="Model {at + 1}">
      {#if form.models.length > 1}
        <div class="row spread">
          <h3>Model {at + 1}</h3>
          <button
            type="button"
            class="small"
            onclick={() => (form.models = form.models.toSpliced(at, 1))}
          >
            Remove
          </button>
        </div>
      {/if}
      <ModelPicker {choice} {images} />
      <Fold summary="Output limit, reasoning and price" needed={!!choice.price}>
        <ModelFields {choice} />
      </Fold>
    </section>
  {/each}
</div>
<div><button type="button" onclick={() => form.addModel()}>Add a model</button></div>
