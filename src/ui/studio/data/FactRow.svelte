<script lang="ts">
  import { editFact, subjectOf } from '../../../authoring/facts';
  import type { Fact } from '../../../authoring/project';
  import { FACT_TYPES } from '../../../authoring/vocabulary';
  import Fold from '../../components/Fold.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import { typedNumber } from '../../components/typed-number';
  import { editable } from '../fields/editable';
  import TextField from '../fields/TextField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import EntryHead from './EntryHead.svelte';

  const { open, fact }: { open: OpenProject; fact: Fact } = $props();
  const edit = (fields: Partial<Fact>): void => open.type(editFact(open.project, fact, fields));
  const fields = $derived(editable(fact, edit));
  const TEXTS = [
    ['unit', 'Unit'],
    ['measure', 'Measure'],
    ['parameters', 'Parameters'],
    ['focus', 'Subject: focus'],
    ['context', 'Subject: context'],
    ['breakdown', 'Subject: breakdown'],
  ] as const;
  const summary = $derived(
    [fact.measure, subjectOf(fact), `${fact.value ?? fact.parameters} ${fact.unit}`.trim()]
      .filter(Boolean)
      .join(' · '),
  );

  let typed = $state<string>();
  const valueIn = (text: string): number | null => {
    const size = typedNumber(text.replace(/^\s*[-−]/, ''), false);
    return Number.isNaN(size) ? null : /^\s*[-−]/.test(text) ? -size : size;
  };
  /** What was typed stays, unless the value has since changed by an undo or in another tab. */
  const valueText = $derived(
    typed !== undefined && valueIn(typed) === fact.value ? typed : String(fact.value ?? ''),
  );
</script>

<Fold summary={summary || 'A new record'} needed={!fact.measure}>
  <div class="stack tight">
    <EntryHead
      {open}
      entry={fact}
      noun="record"
      ontimes={edit}
      onremove={() => open.remove('facts', 'record', fact.id)}
    />
    <TextField label="Description" rows={1} bind:value={fields.text} />
    <div class="fields" style:--field-width="8.5rem">
      <SelectField
        label="Type"
        bind:value={fields.type}
        options={FACT_TYPES.map((type) => [type, type])}
      />
      <TextField
        label="Value"
        hint={valueText.trim() && fact.value === null
          ? 'Type a plain number, such as 1200.5.'
          : undefined}
        bind:value={() => valueText, (text) => edit({ value: valueIn((typed = text)) })}
      />
      {#each TEXTS as [field, label] (field)}
        <TextField {label} bind:value={fields[field]} />
      {/each}
    </div>
  </div>
</Fold>
