<script lang="ts">
  import { untrack } from 'svelte';
  import Empty from '../components/Empty.svelte';
  import Lazy from '../components/Lazy.svelte';
  import { router } from '../router.svelte';
  import ExperimentList from './ExperimentList.svelte';
  import ExperimentPage from './ExperimentPage.svelte';
  import type { LiveExperiment, OpenCondition } from './live-experiment.svelte';
  import { conditionsFromFiles, openExperiment, runsFromFiles } from './open-experiment';
  import OpenedExperiment from './OpenedExperiment.svelte';
  import Planner from './Planner.svelte';
  import { experimentStore } from './stored-experiments';

  const id = $derived(router.segments[1]);
  const load = async (id: string): Promise<LiveExperiment | OpenCondition[]> =>
    (await openExperiment(id)) ?? conditionsFromFiles(id);
</script>

{#if id === 'new'}
  <Planner />
{:else if id === undefined}
  {#await Promise.all([experimentStore.list(), runsFromFiles()]) then [experiments, fromFiles]}
    {#if experiments.length + fromFiles.size}
      <ExperimentList {experiments} {fromFiles} />
    {:else}
      <Planner />
    {/if}
  {/await}
{:else}
  {#key id}
    <Lazy part={untrack(() => load(id))}>
      {#snippet children(found)}
        {#if !Array.isArray(found)}
          <ExperimentPage live={found} />
        {:else if found.length}
          <OpenedExperiment conditions={found} />
        {:else}
          <Empty title="This experiment is not in this browser">
            Experiments stay on the machine that ran them.
            <a href="#/experiments/new">Open its file</a> to repeat it here.
          </Empty>
        {/if}
      {/snippet}
    </Lazy>
  {/key}
{/if}
