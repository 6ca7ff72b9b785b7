<script lang="ts">
  import { REASONING_LEVELS } from '../../providers/types';
  import NumberField from '../components/NumberField.svelte';
  import SelectField from '../components/SelectField.svelte';
  import type { ModelChoice } from '../models/model-choice.svelte';
  import PriceFields from '../models/PriceFields.svelte';

  const { choice }: { choice: ModelChoice } = $props();
</script>

<div class="fields" style:--field-width="19rem">
  <NumberField
    label="Output limit, in tokens"
    bind:value={choice.maxTokens}
    whenEmpty={String(choice.settings?.maxTokens ?? 'Default')}
  />
  {#if !choice.runsInBrowser}
    <SelectField
      label="Reasoning effort"
      bind:value={choice.reasoning}
      options={[
        [null, "Provider's default"],
        ...REASONING_LEVELS.map(
          (level) => [level, level[0]!.toUpperCase() + level.slice(1)] as const,
        ),
      ]}
    />
  {/if}
  <PriceFields {choice} />
</div>
