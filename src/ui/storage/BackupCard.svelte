<script lang="ts">
  import { onDestroy } from 'svelte';
  import Callout from '../components/Callout.svelte';
  import PickButton from '../components/PickButton.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { backups } from './backups.svelte';
  import RestoreOutcome from './RestoreOutcome.svelte';

  const { task } = backups;
  onDestroy(() => backups.clearOutcome());
</script>

<section class="card stack" aria-label="Backup">
  <div>
    <h2>Backup</h2>
    <p class="hint">
      One file with all your work. It leaves out API keys, local models and videos too large for the
      browser to have copied. Restoring adds to what is here, and never replaces your work. Restore
      only your own backups, since their replies count as a model’s.
    </p>
  </div>
  <div class="row">
    <button type="button" class="primary" disabled={task.busy} onclick={() => backups.save()}>
      Save a backup
    </button>
    <PickButton
      label="Restore a backup"
      opens={['backup']}
      pick="file"
      disabled={task.busy}
      onfiles={([given]) => backups.restore(given!.file)}
    />
  </div>
  <TaskStatus {task} />
  {#if backups.savedAs}
    <Callout tone="good">
      <p>Saved as {backups.savedAs}. Keep it private: it holds answer keys and people’s answers.</p>
    </Callout>
  {/if}
  {#if backups.restored}
    <section class="stack" tabindex="-1" {@attach (outcome) => outcome.focus()}>
      <RestoreOutcome restored={backups.restored} />
    </section>
  {/if}
</section>
