<script lang="ts">
  import type { Statistics } from '../../../authoring/publish/statistics';
  import Scrollable from '../../components/Scrollable.svelte';

  const { statistics }: { statistics: Statistics } = $props();
  const { figures, splits, breakdowns } = $derived(statistics);
</script>

<section class="card stack" aria-label="Statistics">
  <h2>What the pack holds</h2>
  <dl class="facts">
    {#each figures as [name, value] (name)}<dt>{name}</dt>
      <dd>{value}</dd>{/each}
  </dl>
  {#each breakdowns as { title, rows } (title)}
    <Scrollable label="Questions by {title.toLowerCase()}">
      <table>
        <thead>
          <tr>
            {#each [title, 'All', ...splits] as name, at (at)}<th scope="col">{name}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each rows as [name, ...counts] (name)}
            <tr>
              <th scope="row">{name}</th>{#each counts as count, at (at)}<td>{count}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </Scrollable>
  {/each}
</section>

<style>
  th,
  td {
    padding: 0.2rem 0.4rem;
  }
  tr > :not(:first-child) {
    width: 3rem;
    text-align: right;
  }
</style>
