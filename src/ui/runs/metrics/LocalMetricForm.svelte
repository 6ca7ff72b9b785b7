<script lang="ts">
  import TaskStatus from '../../components/TaskStatus.svelte';
  import { untrack } from 'svelte';
  import { LOCAL_MODELS, type LocalModel, type Precision } from '../../../inference/manifest';
  import type { LocalModelChoice } from '../../../scoring/metrics/types';
  import SelectField from '../../components/SelectField.svelte';
  import { localModel } from '../../models/local-model.svelte';
  import GetModel from '../../models/GetModel.svelte';
  import { fileSize } from '../../wording';

  interface Props {
    metric: string;
    use: LocalModel['use'];
    /** The pack's. */
    language: string;
    disabled: boolean;
    onscore: (choice: LocalModelChoice) => void;
  }

  const { metric, use, language, disabled, onscore }: Props = $props();
  const PRECISIONS: Record<Precision, string> = { fp32: 'Full (fp32)', int8: 'Quantised (int8)' };
  const models = $derived(LOCAL_MODELS.filter((model) => model.use === use));
  const suits = (model: Pick<LocalModel, 'language'>): boolean =>
    language.toLowerCase().startsWith(model.language);

  let id = $state(untrack(() => (models.find(suits) ?? models[0]!).id));
  let device = $state<LocalModelChoice['device']>('auto');
  const local = $derived(localModel(id));
  let precision = $derived(local.model.precisions[0]!);
</script>

<div class="fields" style:--field-width="16rem">
  <SelectField
    label="{metric} model"
    hint={suits(local.model) ? undefined : "It was not trained on this pack's language."}
    bind:value={id}
    options={models.map((m) => [m.id, `${m.label} (${fileSize(m.downloadBytes)})`])}
  />
  <SelectField
    label="Precision"
    bind:value={precision}
    options={local.model.precisions.map((name) => [name, PRECISIONS[name]])}
  />
  <SelectField
    label="Run on"
    bind:value={device}
    options={[
      ['auto', 'The faster device'],
      ['webgpu', 'WebGPU'],
      ['wasm', 'WebAssembly'],
    ]}
  />
</div>
<div class="row">
  <button
    type="button"
    class="primary"
    {disabled}
    onclick={() => onscore({ model: id, precision, device })}
  >
    {local.missingBytes ? `Download ${fileSize(local.missingBytes)} and add` : 'Add'}
    {metric}
  </button>
  {#if local.missingBytes}<GetModel {local} />{/if}
</div>
<TaskStatus task={local.task} />
{#if local.missingBytes}
  <p class="hint">The model comes from huggingface.co once, and stays in this browser.</p>
{/if}
