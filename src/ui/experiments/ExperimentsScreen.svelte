<script lang="ts">
  import { untrack } from 'svelte';
  import Empty from '../components/Empty.svelte';
  import Progress from '../components/Progress.svelte';
  import { router } from '../router.svelte';
  import ExperimentList from './ExperimentList.svelte';
  import ExperimentPage from './ExperimentPage.svelte';
  import { openExperiment } from './open-experiment';
  import OpenedExperiment from './OpenedExperiment.svelte';
  import { conditionsFromFiles, runsFromFiles } from './opened-experiments';
  import Planner from './Planner.svelte';
  import { experimentStore } from './stored-experiments';

  const id = $derived(router.segments[1]);
</script>

{#if id === 'new'}
  <Planner />
{:else if id === undefined}
  {#await Promise.all([experimentStore.list(), runsFromFiles()]) then [experiments, fromFiles]}
    {#if experiments.length + fromFiles.size}<ExperimentList
        {experiments}
        {fromFiles}
      />{:else}<Planner />{/if}
  {/await}
{:else}
  {#key id}
    {#await untrack(() => openExperiment(id))}
      <Progress label="Opening…" />
    {:then live}
      {#if live}
        <ExperimentPage {live} />
      {:else}
        {#await conditionsFromFiles(id)}<Progress
            label="Opening…"
          />{:then conditions}{#if conditions.length}<OpenedExperiment {conditions} />{:else}
            <Empty title="This experiment is not in this browser">
              Experiments stay on the machine that ran them.
              <a href="#/experiments/new">Open its file</a> to repeat it here.
            </Empty>
          {/if}{/await}
      {/if}
    {/await}
  {/key}
{/if}
