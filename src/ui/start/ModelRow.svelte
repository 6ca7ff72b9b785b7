<script lang="ts">
  import { countOf } from '../../base/wording';
  import { roughDollars } from '../../evaluation/forecast/describe-forecast';
  import type { Forecast } from '../../evaluation/forecast/types';
  import { questionsWithinQuota } from '../../evaluation/offered-models';
  import ErrorNote from '../components/ErrorNote.svelte';
  import { Gradual } from '../gradual.svelte';
  import type { ModelChoice } from '../models/model-choice.svelte';
  import PriceFields from '../models/PriceFields.svelte';
  import { updatePrices } from '../settings/kept-prices';
  import { Task } from '../task.svelte';
  import type { OfferedTest } from './offered-test.svelte';

  const { choice, test, relist }: { choice: ModelChoice; test: OfferedTest; relist(): void } =
    $props();
  const offered = $derived(choice.offered!);
  const isTicked = $derived(test.ticked.includes(choice));
  const quotaSize = $derived(questionsWithinQuota([offered]));
  const forecast = new Gradual<Forecast | undefined>((signal) =>
    offered.isFree ? undefined : test.forecast(choice, signal),
  );
  const updating = new Task();
</script>

<li class={{ ticked: isTicked }}>
  <label>
    <input type="checkbox" bind:checked={() => isTicked, (now) => test.tick(choice, now)} />
    <span class="name breaks">
      {offered.id}
      {#if !offered.takesImages}<span class="hint">It may not take pictures.</span>{/if}
      {#if forecast.error}<span class="hint">{forecast.error}</span>{/if}
    </span>
    <span class="price">
      {#if offered.isFree}
        <span class="badge good">Free</span>
        {#if quotaSize}<span class="hint">{countOf(quotaSize, 'question')} a day</span>{/if}
      {:else if !choice.price}
        <span class="hint">No list price</span>
      {:else if forecast.value}
        {const { costUsd, highUsd } = $derived(forecast.value!)}
        <b>{roughDollars(costUsd)}</b>
        <span class="hint">up to {roughDollars(highUsd).toLowerCase()}</span>
      {:else}
        <span class="hint">…</span>
      {/if}
    </span>
  </label>
  {#if isTicked && !offered.price}
    <div class="stack tight remedy">
      <div class="fields"><PriceFields typed={choice.typedPrice} whenEmpty="Unknown" /></div>
      {#if choice.service?.pricedAs}
        <div>
          <button
            type="button"
            class="small"
            title="Fetches the current list from GitHub"
            disabled={updating.busy}
            onclick={() => updating.run(() => updatePrices().then(relist))}
          >
            Update the prices
          </button>
        </div>
      {/if}
      <ErrorNote message={updating.error} />
    </div>
  {/if}
</li>

<style>
  li {
    border-top: 1px solid var(--line);
  }
  .ticked {
    background: var(--accent-wash);
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.75rem;
    min-height: 3.5rem;
    padding: 0.3rem 0.6rem;
    cursor: pointer;
  }
  .name,
  .price {
    display: grid;
  }
  .price {
    justify-items: end;
  }
  .remedy {
    padding: 0 0.6rem 0.75rem;
  }
</style>
