<script lang="ts">
  import { groupBy } from '../../base/group-by';
  import { EXPERIMENT_PRESETS } from '../../evaluation/experiments/presets';
  import type { ExperimentForm } from './experiment-form.svelte';

  const { form }: { form: ExperimentForm } = $props();
  const name = $props.id();
</script>

<div class="fields">
  {#each groupBy(EXPERIMENT_PRESETS, ({ group }) => group) as [group, presets] (group)}
    <fieldset>
      <legend>{group}</legend>
      {#each presets as preset (preset.id)}
        <label class="check" style:display="flex">
          <input
            type="radio"
            {name}
            checked={form.preset === preset}
            onchange={() => form.choose(preset)}
          />
          {preset.title}
        </label>
      {/each}
    </fieldset>
  {/each}
</div>
<p class="muted" role="status">{form.preset?.summary ?? 'Conditions of your own, set below.'}</p>
