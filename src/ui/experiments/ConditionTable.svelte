<script lang="ts">
  import { groupBy } from '../../base/group-by';
  import { settingsAsSent } from '../../evaluation/as-sent';
  import { LETTER_KEY } from '../../evaluation/experiments/labels';
  import type { Condition } from '../../evaluation/experiments/types';
  import { roughDollars } from '../../evaluation/forecast/describe-forecast';
  import type { Forecast } from '../../evaluation/forecast/types';
  import { inputsSummary } from '../runs/run-summary';

  interface Props {
    conditions: Condition[];
    /** Those of the conditions that can run, in order. */
    forecasts?: Forecast[];
    /** All can run, and differ only in their model, so that each needs one line. */
    isOfModels: boolean;
  }

  const { conditions, forecasts, isOfModels }: Props = $props();
  const runnable = $derived(conditions.filter(({ problem }) => !problem));
</script>

{#if isOfModels}
  <table aria-label="Forecast of each model">
    <tbody>
      {#each conditions as { model }, at (model)}
        <tr>
          <th scope="row" class="breaks">{model}</th>
          <td class="numeric">{forecasts?.[at] ? roughDollars(forecasts[at].costUsd) : '…'}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <table aria-label="Conditions">
    {#each groupBy(conditions, ({ model }) => model) as [model, own] (model)}
      <tbody>
        <tr class="model">
          <th scope="rowgroup">{model}</th>
          <td class="numeric hint">Forecast</td>
        </tr>
        {#each own as condition (condition.label)}
          {const { label, problem, sameAs, run } = $derived(condition)}
          {const forecast = $derived(forecasts?.[runnable.indexOf(condition)])}
          <tr>
            <th scope="row">
              {label}
              {#if problem}
                <span class="badge bad">Cannot run</span>
              {:else if sameAs}
                <span class="badge warn">Identical requests</span>
              {/if}
              <p class="hint">
                {problem ??
                  (sameAs
                    ? `It sends just what “${sameAs}” does, so it shares those replies and can show no difference.`
                    : `Sends ${inputsSummary(settingsAsSent(run))}.`)}
              </p>
            </th>
            <td class="numeric">
              {problem ? 'Left out' : forecast ? roughDollars(forecast.costUsd) : '…'}
            </td>
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
  {#if conditions.some(({ label }) => /\bQ\b/.test(label))}<p class="hint">{LETTER_KEY}</p>{/if}
{/if}

<style>
  .model > * {
    border-top: 0;
    font-weight: 650;
    overflow-wrap: anywhere;
    vertical-align: bottom;
  }
  tbody + tbody .model > * {
    padding-top: 1.25rem;
  }
</style>
