<script lang="ts">
  import { untrack } from 'svelte';
  import { DATAPIPE_HOST, deliver, experimentIdIn, trialParcel } from '../../../studies/datapipe';
  import type { HandIn } from '../../../studies/design';
  import { completionCodeIn } from '../../../studies/prolific';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import TaskForm from '../../components/TaskForm.svelte';
  import TextField from '../../components/TextField.svelte';
  import { Task } from '../../task.svelte';
  import type { OpenStudy } from '../open-study.svelte';

  const { open }: { open: OpenStudy } = $props();
  const { design } = $derived(open.study);
  const { handIn } = $derived(design);
  const saving = new Task();
  const typed = $state(
    untrack(() => ({ id: handIn?.experimentId ?? '', code: handIn?.completionCode ?? '' })),
  );
  let outcome = $state('');

  async function keep(handIn: HandIn | undefined, said: string): Promise<void> {
    await open.update({ design: { ...design, handIn } });
    outcome = `${said} Links, folders and files that you made earlier do not change.`;
  }

  async function tryAndKeep(signal: AbortSignal): Promise<void> {
    outcome = '';
    const experimentId = experimentIdIn(typed.id);
    const completionCode = typed.code.trim() ? completionCodeIn(typed.code) : undefined;
    const trial = trialParcel(design.id, Date.now());
    const failure = await deliver(experimentId, trial, { fetch, signal });
    if (failure) throw new Error(failure.reason);
    await keep({ experimentId, completionCode }, `DataPipe took ${trial.filename}.`);
  }
</script>

<p class="muted">
  {#if handIn}
    {const onward = $derived(handIn.completionCode ? ', and people go on to Prolific' : '')}
    Answers go to your experiment <b>{handIn.experimentId}</b> at DataPipe{onward}. Download its
    files, and drop them under Collect.
  {:else}
    Each person gets a code at the end, and sends it to you.
  {/if}
</p>
<details>
  <summary>DataPipe and Prolific</summary>
  <TaskForm label="Send a trial and save" doing="Sending a trial file…" work={tryAndKeep}>
    <p class="muted">
      <a href="https://{DATAPIPE_HOST}/" target="_blank">DataPipe</a> is a free service that puts each
      person’s answers into your Google Drive, Dataverse or Zenodo. Make an experiment there, and switch
      on its data collection.
    </p>
    <div class="fields" style:--field-width="18rem">
      <TextField
        label="Experiment ID"
        hint="From its page at DataPipe."
        required
        spellcheck="false"
        bind:value={typed.id}
      />
      <TextField
        label="Prolific completion code"
        hint="Or its link. Only if you recruit there."
        placeholder="None"
        spellcheck="false"
        bind:value={typed.code}
      />
    </div>
    {#snippet beside()}
      {#if handIn}
        <button type="button" onclick={() => saving.run(() => keep(undefined, 'Saved.'))}>
          Go back to codes
        </button>
      {/if}
      {#if outcome}<span class="hint grow" role="status">{outcome}</span>{/if}
    {/snippet}
  </TaskForm>
  <ErrorNote message={saving.error} />
</details>
