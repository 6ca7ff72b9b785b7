<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf } from '../../base/wording';
  import type { OfferedModel } from '../../providers/list-models';
  import type { Provider } from '../../providers/provider';
  import Callout from '../components/Callout.svelte';
  import Step from '../components/Step.svelte';
  import PlanReview from '../experiments/PlanReview.svelte';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import StartPanel from '../test/StartPanel.svelte';
  import ModelRow from './ModelRow.svelte';
  import { OfferedTest } from './offered-test.svelte';

  interface Props {
    provider: Provider;
    models: OfferedModel[];
    open: OpenPack;
    relist(): void;
  }

  const { provider, models, open, relist }: Props = $props();
  const STEP = 8;
  const test = untrack(() => new OfferedTest(provider, models, open));
  let search = $state('');
  let count = $state(STEP);

  const found = $derived.by(() => {
    const words = search.toLowerCase().split(/\s+/);
    return test.choices.filter(({ model }) => words.every((w) => model.toLowerCase().includes(w)));
  });
  // What would be paid for never goes out of sight.
  const shown = $derived([...new Set([...found.slice(0, count), ...test.ticked])]);
</script>

<div class="abreast" style:--column-width="26rem" style:align-items="start">
  <Step number={1} title="Models at {provider.label}">
    {#if models.length > STEP}
      <input
        type="search"
        aria-label="Find a model"
        placeholder="Find one of {models.length} models"
        spellcheck="false"
        autocapitalize="off"
        bind:value={search}
      />
    {/if}
    <p class="hint">
      Those that take pictures, with the price of all
      {countOf(open.pack.questions.length, 'question')}.
    </p>
    {#if !found.length}<p class="muted" role="status">No model has that in its name.</p>{/if}
    <ul class="plain-list">
      {#each shown as choice (choice)}<ModelRow {choice} {test} {relist} />{/each}
    </ul>
    {#if found.some((choice) => !shown.includes(choice))}
      <div>
        <button type="button" class="small" data-repeats onclick={() => (count += 2 * STEP)}>
          Show more
        </button>
      </div>
    {/if}
  </Step>

  <Step number={2} title="Run">
    {#if test.quotaSize}
      <Callout>
        <p>
          Free models share a daily quota, which has room for
          {countOf(test.quotaSize, 'question')}{test.ticked.length > 1 ? ' each' : ''}. So few give
          a wide interval. If your quota is larger, change <b>Sample size</b> in the settings.
        </p>
      </Callout>
    {/if}
    {#if test.ticked.length > 1}
      <PlanReview form={test.experiment} />
    {:else if test.ticked[0]}
      {const choice = $derived(test.ticked[0]!)}
      <StartPanel
        form={test.run}
        {choice}
        respondent={choice.settings && { kind: 'model', settings: choice.settings }}
      />
    {:else}
      <p class="muted">Tick one model for its report, or several to rank them.</p>
    {/if}
  </Step>
</div>
