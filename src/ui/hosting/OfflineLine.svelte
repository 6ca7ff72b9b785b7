<script lang="ts">
  import { fileSize } from '../wording';
  import { offlineCopy as copy } from './offline-copy.svelte';
</script>

<p class="row hint" style:min-height="2rem">
  {#if copy.isReady('page') && copy.isReady('sample')}
    Ready to work offline, with the sample.
  {:else if copy.isFetching}
    {copy.isReady('page') ? 'Ready to work offline. Adding the sample…' : 'Saving for offline use…'}
  {:else if copy.isReady('page')}
    Ready to work offline.
    <button type="button" class="small" onclick={() => copy.keep(['sample'])}>
      Add the sample ({fileSize(copy.missingBytes('sample')!)})
    </button>
  {:else if copy.isPossible}
    <a href="#/settings">Not saved for offline use</a>
  {/if}
</p>
