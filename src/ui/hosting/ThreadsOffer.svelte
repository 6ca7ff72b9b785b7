<script lang="ts">
  import { offlineCopy } from './offline-copy.svelte';
  import SafeReload from './SafeReload.svelte';

  const wasServedByWorker = performance
    .getEntriesByType('navigation')
    .some((visit) => (visit as PerformanceNavigationTiming).workerStart > 0);
  /** A page that had the worker's headers and is still not isolated never will be. */
  const reloadHelps =
    !globalThis.crossOriginIsolated && !wasServedByWorker && navigator.hardwareConcurrency > 1;
</script>

{#if reloadHelps && offlineCopy.isReady('page')}
  <p class="row hint">
    After a reload, local models can use more than one processor core.
    <SafeReload>Wait until your run has ended.</SafeReload>
  </p>
{/if}
