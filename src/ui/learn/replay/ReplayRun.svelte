<script lang="ts">
  import { isRecorded, recordedRun } from '../../../lessons/recordings';
  import Empty from '../../components/Empty.svelte';
  import Lazy from '../../components/Lazy.svelte';
  import { runStore } from '../../stores';
  import ReplayDeck from './ReplayDeck.svelte';
  import { isReplayable } from './saved-runs';

  const { id }: { id: string } = $props();
</script>

<Lazy part={isRecorded({ id }) ? recordedRun(id) : runStore.results(id)} label="Opening the run…">
  {#snippet children(results)}
    {#if !results}
      <Empty title="This run is not in this browser">
        Runs stay where they were made. <a href="#/learn/replay">Open its run file</a>.
      </Empty>
    {:else if !isReplayable(results.run)}
      <Empty title="This run has no model’s replies">
        It holds a baseline’s or people’s answers. <a href="#/learn/replay">Choose another run</a>.
      </Empty>
    {:else}
      <ReplayDeck {results} />
    {/if}
  {/snippet}
</Lazy>
