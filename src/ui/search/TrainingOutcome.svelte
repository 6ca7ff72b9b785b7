<script lang="ts">
  import type { Training } from '../../retrieval/adapter/train-adapter';
  import Callout from '../components/Callout.svelte';
  import Scrollable from '../components/Scrollable.svelte';

  const { outcome }: { outcome: Training } = $props();
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
</script>

<Callout tone={outcome.adapter ? 'good' : 'note'}>
  <p>
    {outcome.adapter
      ? 'The adapter helps, so it is kept and now in use.'
      : 'The adapter does not help on the held-out videos, so it is not kept. More spans may change that.'}
  </p>
</Callout>
<Scrollable label="Held-out recall">
  <table>
    <thead>
      <tr>
        <th scope="col">Search by</th>
        <th scope="col">Recall before</th>
        <th scope="col">Recall after</th>
        <th scope="col">Kept</th>
        <th scope="col">Queries learnt</th>
        <th scope="col">Queries held out</th>
      </tr>
    </thead>
    <tbody>
      {#each outcome.trials as trial (trial.kind)}
        <tr>
          <th scope="row">{trial.kind === 'text' ? 'Text' : 'Portrait'}</th>
          <td>{percent(trial.recallBefore)}</td>
          <td>{percent(trial.recallAfter)}</td>
          <td>{trial.kept ? 'Yes' : 'No'}</td>
          <td>{trial.trainedOn}</td>
          <td>{trial.heldOut}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Scrollable>
<p class="hint">
  Recall is the share of a held-out query's N marked frames that are among its N best. With few
  queries, a small difference may be chance.
</p>
