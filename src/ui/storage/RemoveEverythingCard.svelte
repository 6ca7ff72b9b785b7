<script lang="ts">
  import Callout from '../components/Callout.svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import Progress from '../components/Progress.svelte';
  import RemoveButton from '../components/RemoveButton.svelte';
  import { Task } from '../task.svelte';
  import { backups } from './backups.svelte';
  import { removeEverything } from './remove-everything';

  const removing = new Task();
  let isBlocked = $state(false);
</script>

<section class="card stack" aria-label="Remove everything">
  <div class="row spread">
    <div class="about">
      <h2>Leave this browser clean</h2>
      <p class="hint">
        Removes all that Throughline keeps here. Other sites’ data stays, even at the same address.
      </p>
    </div>
    <RemoveButton
      label="Remove everything"
      consequence="Your packs, runs, paid replies, studies, projects, lessons, local models, settings and API keys are removed from this browser, in every open tab. Only a backup can bring your work back. Files on your disk are not touched."
      disabled={removing.busy || backups.task.busy}
      onremove={() => removing.run(() => removeEverything(() => (isBlocked = true)))}
    />
  </div>
  {#if removing.busy && isBlocked}
    <Callout tone="warn" title="Waiting for another tab">
      <p>Another Throughline tab is still open. Close it, and the removal goes on by itself.</p>
    </Callout>
  {:else if removing.busy}
    <Progress label="Removing…" />
  {/if}
  <ErrorNote message={removing.error} />
</section>

<style>
  .about {
    flex: 1 1 16rem;
  }
</style>
