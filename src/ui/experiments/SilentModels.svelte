<script lang="ts">
  import { groupBy } from '../../base/group-by';
  import ErrorNote from '../components/ErrorNote.svelte';
  import { Task } from '../task.svelte';
  import type { LiveExperiment, OpenCondition } from './live-experiment.svelte';

  /** The tables count what every model has answered, so one that answers nothing holds them all up. */
  const { live }: { live: LiveExperiment } = $props();
  const removing = new Task();
  const byModel = $derived([...groupBy(live.conditions, ({ model }) => model)]);
  const silent = $derived(
    byModel.filter(([, own]) =>
      own.every(({ open }) => open.live.results.answers.every(({ kind }) => kind === 'failed')),
    ),
  );

  const leaveOut = (conditions: OpenCondition[]): Promise<void> =>
    removing.run(async () => {
      for (const { open } of conditions) await live.removeCondition(open.live.run.id);
    });
</script>

{#if silent.length && silent.length < byModel.length}
  <div class="stack tight">
    <p>A model that has given no reply holds up the others' scores.</p>
    <div class="row breaks">
      {#each silent as [model, own] (model)}
        <button type="button" disabled={live.isBusy || removing.busy} onclick={() => leaveOut(own)}>
          Leave out {model}
        </button>
      {/each}
    </div>
    <ErrorNote message={removing.error} />
  </div>
{/if}
