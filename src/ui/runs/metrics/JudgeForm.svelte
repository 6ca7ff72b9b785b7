<script lang="ts">
  import { countOf } from '../../../reports/format';
  import NumberField from '../../components/NumberField.svelte';
  import { ModelChoice } from '../../models/model-choice.svelte';
  import ModelPicker from '../../models/ModelPicker.svelte';
  import PriceFields from '../../models/PriceFields.svelte';
  import type { JudgeChoice } from './run-scorer.svelte';

  interface Props {
    verb: string;
    count: number;
    disabled: boolean;
    onstart: (choice: JudgeChoice) => void;
  }

  const { verb, count, disabled, onstart }: Props = $props();
  const choice = new ModelChoice('judge');
  let seesFrames = $state(false);
  let maxCostUsd = $state<number | null>(null);

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (!choice.settings) return;
    choice.remember();
    onstart({ model: choice.settings, seesFrames, maxCostUsd, price: choice.price });
  }
</script>

<form class="stack" aria-label={verb} onsubmit={start}>
  <ModelPicker {choice} images={seesFrames} />
  <div class="fields">
    <NumberField
      label="Output limit, in tokens"
      bind:value={choice.maxTokens}
      whenEmpty="Default"
    />
    <PriceFields {choice} bind:maxCostUsd />
  </div>
  <label class="check">
    <input type="checkbox" bind:checked={seesFrames} /> Show it the video's frames too, which costs more
  </label>
  <div class="row">
    <button class="primary" disabled={disabled || choice.problem !== undefined}>
      {verb}
      {countOf(count, 'answer')}
    </button>
    <span class="hint">
      {choice.problem ?? 'One paid request each. Replies are stored and reused.'}
    </span>
  </div>
</form>
