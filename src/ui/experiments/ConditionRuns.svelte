<script lang="ts">
  import { formatCost, formatDollars, type Cost } from '../../evaluation/cost';
  import { describeSaving } from '../../evaluation/experiments/joint-cost';
  import type { Experiment } from '../../evaluation/experiments/types';
  import Scrollable from '../components/Scrollable.svelte';
  import { href } from '../router.svelte';
  import RunBadge from '../runs/RunBadge.svelte';
  import type { OpenCondition } from './live-experiment.svelte';

  interface Props {
    conditions: OpenCondition[];
    leftOut?: Experiment['leftOut'];
    cost: Cost;
    costHint: string;
    maxCostUsd: number | null;
  }

  const { conditions, leftOut = [], cost, costHint, maxCostUsd }: Props = $props();
</script>

<section class="card stack" aria-label="Runs">
  <h2>Runs</h2>
  <p class="muted">Each condition is a run, with its own report, questions and exports.</p>
  <dl class="facts">
    <dt>Spent</dt>
    <dd>
      <b>{formatCost(cost)}</b>
      <span class="hint">{costHint}</span>
    </dd>
    <dt>Cap</dt>
    <dd>{maxCostUsd === null ? 'None' : formatDollars(maxCostUsd)}</dd>
    <dt>Prompt cache</dt>
    <dd>{describeSaving(conditions.map(({ open }) => open.live.results))}</dd>
  </dl>
  <Scrollable label="The run of each condition">
    <table>
      <thead>
        <tr>
          <th scope="col">Condition</th>
          <th scope="col">Model</th>
          <th scope="col">State</th>
          <th scope="col" class="numeric">Answered</th>
        </tr>
      </thead>
      <tbody>
        {#each conditions as { model, label, open } (open)}
          {const { coverage, run } = $derived(open.live.report)}
          <tr>
            <th scope="row"><a href={href(['runs', run.id])}>{label}</a></th>
            <td>{model}</td>
            <td><RunBadge worker={open.live.worker} complete={open.live.report.complete} /></td>
            <td class="numeric">
              {coverage.scored.toLocaleString('en')} of {coverage.inRun.toLocaleString('en')}
            </td>
          </tr>
        {/each}
        {#each leftOut as { model, label, problem }, at (at)}
          <tr>
            <th scope="row">{label}</th>
            <td>{model}</td>
            <td colspan="2">
              <span class="badge">Left out</span> <span class="hint">{problem}</span>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Scrollable>
</section>

<style>
  tbody th {
    min-width: 8rem;
  }
</style>
