<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf } from '../../base/wording';
  import { experimentFile } from '../../evaluation/experiments/experiment-file';
  import Callout from '../components/Callout.svelte';
  import RemoveButton from '../components/RemoveButton.svelte';
  import { packLibrary } from '../packs/pack-library.svelte';
  import { href, router } from '../router.svelte';
  import AskingControls from '../runs/AskingControls.svelte';
  import { saveFile } from '../save-file';
  import SaveExperimentPrompt from '../storage/SaveExperimentPrompt.svelte';
  import { dateAndTime } from '../wording';
  import ConditionRuns from './ConditionRuns.svelte';
  import ExperimentResults from './ExperimentResults.svelte';
  import type { LiveExperiment } from './live-experiment.svelte';
  import { removeExperiment } from './open-experiment';
  import Overrun from './Overrun.svelte';
  import SilentModels from './SilentModels.svelte';

  const { live }: { live: LiveExperiment } = $props();
  const { plan, createdAtMs, packId } = $derived(live.experiment);
  const runs = $derived(live.results.map(({ run }) => run));

  $effect(() => {
    for (const { open } of live.conditions) {
      const isOurs = open.live.results.answers.length && open.live.worker !== 'another tab';
      if (isOurs) untrack(open.scorer.keepLexicalCurrent);
    }
  });
  $effect(() => {
    const pack = packLibrary.find(packId);
    untrack(() => void Promise.all([live.openRuns(), pack?.check()]));
  });
  const isElsewhere = $derived(live.isElsewhere);
  $effect(() => {
    if (!isElsewhere) untrack(() => void live.refresh());
  });

  async function remove(): Promise<void> {
    await removeExperiment(live);
    router.go(['experiments']);
  }
</script>

<div class="stack loose">
  <header class="row spread">
    <div>
      <h1>{plan.title}</h1>
      <p class="muted">
        {#if runs[0]}{runs[0].pack.title} · {countOf(runs[0].questions.length, 'question')} ·{/if}
        {countOf(runs.length, 'condition')} · {dateAndTime(createdAtMs)}
      </p>
    </div>
    <div class="row">
      {#if runs[0]?.diagnosis}
        <a href={href(['runs', runs[0].diagnosis.runId])}>The run in question</a>
      {:else if runs.length}
        <button
          type="button"
          class="small"
          title="The plan, which this page or the command line can repeat"
          onclick={() => saveFile(experimentFile(plan, runs))}
        >
          Save as a file
        </button>
      {/if}
      <RemoveButton
        label="Remove the experiment"
        consequence="Its runs and their reports go too. The replies stay stored, so repeating it costs nothing."
        disabled={live.isBusy}
        onremove={remove}
      />
    </div>
  </header>

  {#if runs.length}
    <Overrun cost={live.cost} maxCostUsd={live.maxCostUsd} />
    <AskingControls asker={live} experiment={live.experiment}>
      <SilentModels {live} />
    </AskingControls>
    <SaveExperimentPrompt {live} />
    <ExperimentResults conditions={live.conditions} />
    <ConditionRuns
      conditions={live.conditions}
      leftOut={live.experiment.leftOut}
      cost={live.cost}
      costHint="A reply that conditions share counts once, and one that was stored before is free."
      maxCostUsd={live.maxCostUsd}
    />
  {:else}
    <Callout>
      <p>
        Its runs have all been removed. <a href="#/experiments/new">Plan another experiment</a>.
      </p>
    </Callout>
  {/if}
</div>
