<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Cost } from '../../evaluation/cost';
  import { formatCost, formatDollars, hasRequests } from '../../evaluation/cost';
  import {
    forecastBasis,
    roughCost,
    roughTime,
    roughTokens,
    roundedUp,
  } from '../../evaluation/forecast/describe-forecast';
  import { capNeededUsd } from '../../evaluation/forecast/forecast-requests';
  import type { Forecast } from '../../evaluation/forecast/types';
  import Callout from '../components/Callout.svelte';
  import NumberField from '../components/NumberField.svelte';
  import type { CapChoice } from './cap-choice.svelte';

  interface Props {
    /** Absent while it is being worked out. */
    forecast: Forecast | undefined;
    /** The figures are those from before the last change. */
    stale?: boolean;
    /** Shown in place of the figures while there is nothing to forecast. */
    waitingFor?: string;
    /** The typed cap, and NaN while the text is not a number. Leave it out to show no field. */
    maxCostUsd?: number | null;
    /** With it, the forecast's own cap holds until one is typed. */
    cap?: CapChoice;
    /** What the work has cost so far. */
    spent?: Cost;
    /** What of that counts towards the cap, with whatever is unknown at its worst case. */
    spentUsd?: number;
    /** Ways to come under the cap, shown when the forecast is over it. */
    offers?: Snippet;
  }

  let {
    forecast,
    stale,
    waitingFor,
    maxCostUsd = $bindable(),
    cap,
    spent,
    spentUsd = 0,
    offers,
  }: Props = $props();
  const neededUsd = $derived(forecast && capNeededUsd(forecast, spentUsd));
  const capUsd = $derived(
    cap ? cap.shown(maxCostUsd ?? null, forecast, spentUsd) : (maxCostUsd ?? null),
  );
  const capHint = $derived(
    forecast?.costUsd === null
      ? "US dollars. It needs the model's price."
      : maxCostUsd === null && capUsd !== null
        ? 'US dollars, set from the forecast. Empty it for no cap.'
        : 'US dollars.',
  );
  const hasSpent = $derived(!!spent && hasRequests(spent));
  const figures = $derived([
    [hasSpent ? 'Further cost' : 'Cost', forecast && roughCost(forecast)],
    ['Time', forecast && roughTime(forecast.seconds)],
    ['Requests', forecast && Math.round(forecast.requests).toLocaleString('en-US')],
    ['Tokens in', forecast && roughTokens(forecast.inputTokens)],
    ['Tokens out', forecast && roughTokens(forecast.outputTokens)],
  ]);

  function typeCap(usd: number | null): void {
    maxCostUsd = usd;
    if (cap) cap.isDeclined = usd === null;
  }
</script>

<div
  class="stack"
  role="group"
  aria-label="Forecast"
  aria-busy={!waitingFor && (stale || !forecast)}
>
  {#if waitingFor}<p class="muted">{waitingFor}</p>{:else}
    <div class="stack tight">
      <dl class="row inset">
        {#if spent && hasSpent}
          <div class={{ 'own-line': spent.unknown || spent.possiblyBilled }}>
            <dt class="hint">Spent</dt>
            <dd>{formatCost(spent)}</dd>
          </div>
        {/if}
        {#each figures as [name, value] (name)}
          <div>
            <dt class="hint">{name}</dt>
            <dd>{value ?? '…'}</dd>
          </div>
        {/each}
      </dl>
      <p class="hint">
        {forecast ? forecastBasis(forecast) : 'Working out the forecast…'}
        {#if forecast?.costUsd === null}The cost needs the model's price, which you can give.{/if}
        {#if spent && capUsd !== null && spentUsd - spent.knownUsd > 1e-9}
          The cap counts requests of unknown cost at their worst case.
        {/if}
      </p>
    </div>{/if}
  {#if maxCostUsd !== undefined}
    <div class="fields" style:--field-width="15rem">
      <NumberField
        label="Spending cap"
        hint={capHint}
        bind:value={() => capUsd, typeCap}
        whenEmpty="None"
        min={0}
        decimals
      />
    </div>
  {/if}
  {#if forecast?.requests && capUsd !== null && neededUsd && neededUsd > capUsd}
    <Callout tone="warn" title="The forecast is over the cap">
      <p>
        The work would stop at the cap, unfinished. To finish, it needs a cap of about
        {formatDollars(roundedUp(neededUsd))}, which leaves room for the worst case of the last
        request.
      </p>
      {@render offers?.()}
    </Callout>
  {/if}
</div>

<style>
  dl {
    column-gap: 2rem;
  }
  [aria-busy='true'] dd {
    color: var(--muted);
  }
  .own-line {
    flex-basis: 100%;
  }
  dd {
    font-size: 1.1rem;
    font-weight: 600;
  }
</style>
