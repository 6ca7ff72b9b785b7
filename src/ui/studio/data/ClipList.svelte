<script lang="ts">
  import { remove } from '../../../authoring/changes';
  import { touchedByPerson } from '../../../authoring/items';
  import type { Clip, Insight } from '../../../authoring/project';
  import { CHART_TYPES } from '../../../authoring/vocabulary';
  import { editable } from '../fields/editable';
  import TextField from '../fields/TextField.svelte';
  import type { OpenProject } from '../project/open-project.svelte';
  import EntryHead from './EntryHead.svelte';
  import InsightList from './InsightList.svelte';

  const { open, clips, insights }: { open: OpenProject; clips: Clip[]; insights: Insight[] } =
    $props();

  const edit = ({ id, maker }: Clip, fields: Partial<Clip>): void =>
    open.edit('clips', id, { ...fields, maker: touchedByPerson(maker) });
</script>

{#if clips.length}
  <ul class="plain-list ruled" aria-label="Chart clips">
    {#each clips as clip (clip.id)}
      {const own = $derived(insights.filter((insight) => insight.clip === clip.id))}
      {const fields = $derived(editable(clip, (typed) => edit(clip, typed)))}
      <li class="stack tight">
        <EntryHead
          {open}
          entry={clip}
          noun="clip and its insights"
          ontimes={(times) => edit(clip, times)}
          onremove={() =>
            open.commit('removing the clip', [
              remove('clips', clip.id),
              ...own.map(({ id }) => remove('insights', id)),
            ])}
        />
        <div class="fields" style:--field-width="8rem">
          <TextField label="Chart" bind:value={fields.title} />
          <TextField label="Chart type" bind:value={fields.chartType} suggestions={CHART_TYPES} />
        </div>
        <div class="stack tight inner">
          <InsightList {open} insights={own} clip={clip.id} place={() => clip} />
        </div>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .inner {
    margin-top: 0.4rem;
    padding-left: 0.75rem;
    border-left: 2px solid var(--line);
  }
</style>
