<script lang="ts">
  import PageHead from '../../components/PageHead.svelte';
  import { router } from '../../router.svelte';
  import ReplayRun from './ReplayRun.svelte';
  import RunChoices from './RunChoices.svelte';
  import { isReplayable } from './saved-runs';

  const id = $derived(router.segments[2]);
</script>

{#if id}
  <ReplayRun {id} />
{:else}
  <PageHead title="Replay a saved run">
    Show a class what a model really said, one question at a time. Nothing is sent, so it needs no
    key and costs nothing. The recorded runs come with the page. To replay a larger model,
    <a href="#/test">test it</a> before the class.
  </PageHead>
  <RunChoices page="replay" offers={isReplayable} />
{/if}
