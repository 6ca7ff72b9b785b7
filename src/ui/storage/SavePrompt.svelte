<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import ErrorNote from '../components/ErrorNote.svelte';
  import { Task } from '../task.svelte';
  import { reminders, type Subject } from './reminders';

  interface Props {
    subject: Subject;
    /** How much has been paid for or collected. A change brings the prompt back. */
    amounts: number[];
    cameInFile?: boolean;
    /** Work is under way, so a file would be out of date at once. */
    busy?: boolean;
    label: string;
    /** Settles the reminder once it has saved. */
    save: (signal: AbortSignal) => unknown;
    /** Says what exists only in this browser. */
    children: Snippet;
  }

  const { subject, amounts, cameInFile, busy, label, save, children }: Props = $props();
  const saving = new Task();

  $effect(() => {
    if (busy || !(cameInFile || amounts.some(Boolean))) return;
    const noted = [subject, amounts.join(), cameInFile] as const;
    untrack(() => reminders.note(...noted));
  });

  /** The button that had the focus is about to go. */
  const leave = (): void => document.querySelector('main')?.focus({ preventScroll: true });

  function dismiss(): void {
    reminders.settle(subject);
    leave();
  }

  async function saveAndLeave(signal: AbortSignal): Promise<void> {
    await save(signal);
    leave();
  }
</script>

{#if !busy && amounts.some(Boolean) && reminders.isDue(subject)}
  <section class="row spread inset" aria-label="Keep a copy">
    <p class="grow">{@render children()} A browser can clear its storage, so keep a copy.</p>
    <div class="row">
      <button
        type="button"
        class="small"
        disabled={saving.busy}
        onclick={() => saving.run(saveAndLeave)}
      >
        {saving.busy ? 'Saving…' : label}
      </button>
      <button type="button" class="small" onclick={saving.busy ? () => saving.cancel() : dismiss}>
        {saving.busy ? 'Cancel' : 'Not now'}
      </button>
    </div>
  </section>
  <ErrorNote message={saving.error} />
{/if}
