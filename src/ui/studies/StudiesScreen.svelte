<script lang="ts">
  import Empty from '../components/Empty.svelte';
  import Lazy from '../components/Lazy.svelte';
  import { router } from '../router.svelte';
  import { OpenStudy } from './open-study.svelte';
  import NewRating from './setup/NewRating.svelte';
  import NewStudy from './setup/NewStudy.svelte';
  import StudyList from './StudyList.svelte';
  import StudyPage from './StudyPage.svelte';

  const id = $derived(router.segments[1]);
</script>

{#if id === undefined}
  <StudyList />
{:else if id === 'new'}
  <NewStudy />
{:else if id === 'rate'}
  <NewRating />
{:else}
  <Lazy part={OpenStudy.open(id)}>
    {#snippet children(open)}
      {#if open}
        <StudyPage {open} />
      {:else}
        <Empty title="This study is not in this browser">
          Open its organiser’s file under <a href="#/studies">Studies</a>.
        </Empty>
      {/if}
    {/snippet}
  </Lazy>
{/if}
