<script lang="ts">
  import { router } from '../../router.svelte';
  import PageHead from '../PageHead.svelte';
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
    key and costs nothing.
  </PageHead>
  <RunChoices page="replay" offers={isReplayable}>
    This browser has no run of a model yet. <a href="#/test">Test a model</a> before the class, with a
    key or with the small model that needs none, or drop a colleague’s run file below.
  </RunChoices>
{/if}
