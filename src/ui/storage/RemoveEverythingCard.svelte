<script lang="ts">
  import { removeDatabase } from '../../hosts/browser/store/database';
  import { clearOwnKeys, ownCaches } from '../../hosts/browser/store/own-names';
  import Callout from '../components/Callout.svelte';
  import RemoveButton from '../components/RemoveButton.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { offlineCopy } from '../hosting/offline-copy.svelte';
  import { announceRemoval } from '../storage-state.svelte';
  import { Task } from '../task.svelte';
  import { backups } from './backups.svelte';
  import { refuseDuring } from './work-under-way';

  const removing = new Task('Removing…');
  let isBlocked = $state(false);

  /** Leaves whatever other sites keep on this origin. */
  async function removeEverything(): Promise<void> {
    await refuseDuring();
    await removeDatabase(() => (isBlocked = true));
    await offlineCopy.remove();
    for (const name of await ownCaches()) await caches.delete(name);
    clearOwnKeys(localStorage);
    announceRemoval();
  }
</script>

<section class="card stack" aria-label="Remove everything">
  <div class="row spread">
    <div class="grow">
      <h2>Leave this browser clean</h2>
      <p class="hint">
        Removes all that Throughline keeps here. Other sites’ data stays, even at the same address.
      </p>
    </div>
    <RemoveButton
      label="Remove everything"
      consequence="Your packs, runs, paid replies, studies, projects, lessons, local models, settings and API keys are removed from this browser, in every open tab. Only a backup can bring your work back. Files on your disk are not touched."
      disabled={removing.busy || backups.task.busy}
      onremove={() => removing.run(removeEverything)}
    />
  </div>
  {#if removing.busy && isBlocked}
    <Callout tone="warn" title="Waiting for another tab">
      <p>Another Throughline tab is still open. Close it, and the removal goes on by itself.</p>
    </Callout>
  {:else}
    <TaskStatus task={removing} />
  {/if}
</section>
