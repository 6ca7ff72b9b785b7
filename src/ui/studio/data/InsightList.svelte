<script lang="ts">
  import { placeOf } from '../../../authoring/annotation';
  import { PERSON, touchedByPerson } from '../../../authoring/items';
  import type { Insight } from '../../../authoring/project';
  import { FACT_TYPES } from '../../../authoring/vocabulary';
  import type { Evidence } from '../../../pack/types';
  import SelectField from '../../components/SelectField.svelte';
  import { editable } from '../fields/editable';
  import TextField from '../fields/TextField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import EntryHead from './EntryHead.svelte';

  interface Props {
    open: OpenProject;
    insights: Insight[];
    /** The clip that they belong to; empty for those from the subtitles. */
    clip: string;
    /** Where a new one goes. */
    place: () => Evidence;
  }

  const { open, insights, clip, place }: Props = $props();
  let fresh = $state<string>();

  const edit = ({ id, maker }: Insight, fields: Partial<Insight>): void =>
    open.edit('insights', id, { ...fields, maker: touchedByPerson(maker) });

  function add(): void {
    const blank = { text: '', factType: 'Value', clip, maker: PERSON } as const;
    fresh = open.add('insights', 'insight', { ...placeOf(place()), ...blank });
  }
</script>

{#if insights.length}
  <ul class="plain-list ruled" aria-label="Insights">
    {#each insights as insight (insight.id)}
      {const fields = $derived(editable(insight, (typed) => edit(insight, typed)))}
      <li class="stack tight">
        <EntryHead
          {open}
          entry={insight}
          noun="insight"
          ontimes={(times) => edit(insight, times)}
          onremove={() => open.remove('insights', 'insight', insight.id)}
        />
        <div class="pair">
          <TextField
            label="Insight"
            rows={1}
            bind:value={fields.text}
            focus={insight.id === fresh}
          />
          <SelectField
            label="Fact type"
            bind:value={fields.factType}
            options={FACT_TYPES.map((type) => [type, type])}
          />
        </div>
      </li>
    {/each}
  </ul>
{/if}
<div><button class="small" onclick={add}>Add an insight</button></div>

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem;
    gap: 0.5rem;
  }
</style>
