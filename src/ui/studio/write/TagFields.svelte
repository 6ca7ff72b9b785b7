<script lang="ts">
  import type { Item } from '../../../authoring/project';
  import {
    ANIMATION_LAYERS,
    CHART_TYPES,
    CLOZE_LABELS,
    FACT_TYPES,
    NARRATIVE_KINDS,
  } from '../../../authoring/vocabulary';
  import { DIMENSIONS, knownDimension, knownTask } from '../../../pack/taxonomy';
  import SelectField from '../../components/SelectField.svelte';
  import TaskField from '../fields/TaskField.svelte';
  import TextField from '../fields/TextField.svelte';

  const { item, onedit }: { item: Item; onedit: (fields: Partial<Item>) => void } = $props();

  const CHOICES: Record<string, [tag: string, label: string, values: readonly string[]]> = {
    Narrative: ['narrative_kind', 'Kind', NARRATIVE_KINDS],
    'Chart Reasoning': ['chart_reas_type', 'Fact type', FACT_TYPES],
    Alignment: ['alignment_semantic_label', 'Label', CLOZE_LABELS],
  };
  const dimension = $derived(knownDimension(item.dimension) ?? '');
  const layers = $derived(item.tags.animation_editorial_layer?.split(' | ') ?? []);
  const tag = (name: string, value: string): void =>
    onedit({ tags: { ...item.tags, [name]: value } });
  const setTask = (task: string): void =>
    onedit({ task, dimension: knownTask(task)?.dimension ?? item.dimension });

  function toggle(layer: string): void {
    const chosen = ANIMATION_LAYERS.filter((each) => layers.includes(each) !== (each === layer));
    tag('animation_editorial_layer', chosen.join(' | '));
  }
</script>

<div class="stack">
  <div class="fields" style:--field-width="9rem">
    <TextField
      label="Dimension"
      bind:value={() => item.dimension, (text) => onedit({ dimension: text })}
      suggestions={[...DIMENSIONS.seriesbench, ...DIMENSIONS.dvbench]}
    />
    {#if DIMENSIONS.dvbench.includes(dimension)}
      <TextField
        label="Chart type"
        bind:value={() => item.tags.chart_type ?? '', (text) => tag('chart_type', text)}
        suggestions={CHART_TYPES}
      />
    {:else}
      <TaskField bind:task={() => item.task, setTask} />
    {/if}
    {#if CHOICES[dimension]}
      {const [name, label, values] = $derived(CHOICES[dimension])}
      {const offered = $derived([...new Set(['', ...values, item.tags[name] ?? ''])])}
      <SelectField
        {label}
        bind:value={() => item.tags[name] ?? '', (value) => tag(name, value)}
        options={offered.map((value) => [value, value || 'None'])}
      />
    {/if}
  </div>
  {#if dimension === 'Animation'}
    <fieldset class="stack tight">
      <legend>Editorial layers</legend>
      {#each ANIMATION_LAYERS as layer (layer)}
        <label class="check">
          <input type="checkbox" checked={layers.includes(layer)} onchange={() => toggle(layer)} />
          {layer}
        </label>
      {/each}
    </fieldset>
  {/if}
</div>
