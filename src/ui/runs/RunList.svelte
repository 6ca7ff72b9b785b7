<script lang="ts">
  import Empty from '../components/Empty.svelte';
  import LongList from '../components/LongList.svelte';
  import { runStore } from '../stores';
  import OpenRunFile from './report/OpenRunFile.svelte';
  import RunListItem from './RunListItem.svelte';
</script>

{#await runStore.list() then runs}
  {#if runs.length}
    <div class="stack loose narrow">
      <header class="row spread">
        <h1>Runs</h1>
        <div class="row"><a class="button" href="#/test">Test a model</a><OpenRunFile /></div>
      </header>
      <div class="card">
        <LongList items={runs} step={15}>
          {#snippet children(run)}<RunListItem {run} />{/snippet}
        </LongList>
      </div>
    </div>
  {:else}
    <Empty title="No runs yet">
      <a href="#/test">Test a model</a>, or <a href="#/score">score predictions</a> made elsewhere.
    </Empty>
    <div class="row centred"><OpenRunFile /></div>
  {/if}
{/await}
