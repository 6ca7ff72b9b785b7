<script lang="ts">
  import { listed } from '../../base/wording';
  import { methodOf, METHODS } from '../../methods/list';
  import { defaultRetrieval } from '../../retrieval/settings';
  import SelectField from '../components/SelectField.svelte';
  import type { ModelChoice } from '../models/model-choice.svelte';
  import RetrievalFields from '../search/RetrievalFields.svelte';
  import InputFields from './InputFields.svelte';
  import ModelFields from './ModelFields.svelte';
  import type { RunForm } from './run-form.svelte';
  import SettingFields from './SettingFields.svelte';

  const { form, choice, isBaseline }: { form: RunForm; choice: ModelChoice; isBaseline: boolean } =
    $props();
  const { draft, open } = $derived(form);
  const shared = $derived({ form: { values: draft }, pack: open.pack, inputs: draft.inputs });
  const { steps, chains = [] } = $derived(methodOf(draft));

  function setMethod(method: string): void {
    draft.method = method;
    if (methodOf(draft).chains) draft.chains = { retrieval: defaultRetrieval(open.pack.language) };
    else delete draft.chains;
  }
</script>

<div class="stack loose">
  {#if !isBaseline}
    <div class="fields" style:--field-width="17rem">
      <SelectField
        label="Method"
        hint={steps
          ? `Up to ${steps.most(draft.chains?.without)} requests a question.`
          : 'One request a question.'}
        bind:value={() => draft.method, setMethod}
        options={METHODS.map(({ id, label, summary }) => [
          id,
          summary ? `${label}: ${summary}` : label,
        ])}
      />
      {#if draft.chains && chains.length}
        <SelectField
          label="Chains"
          bind:value={draft.chains.without}
          options={[
            [undefined, `The ${listed(chains)} chains`],
            ...chains.map((chain) => [chain, `Without the ${chain} chain`] as const),
          ]}
        />
      {/if}
    </div>
    {#if draft.chains}
      <RetrievalFields bind:settings={draft.chains.retrieval} language={draft.promptLanguage} />
    {/if}
    <InputFields
      pack={open.pack}
      bind:inputs={draft.inputs}
      bind:sampling={draft.frames.sampling}
      bind:maxSidePixels={draft.frames.maxSidePixels}
      bind:episodes={draft.episodes}
      bind:rotation={draft.rotation}
    />
    <div class="fields"><SettingFields group="request" {...shared} /></div>
    <ModelFields {choice} />
  {/if}
  <div class="fields"><SettingFields group="run" {...shared} asksModel={!isBaseline} /></div>
</div>
