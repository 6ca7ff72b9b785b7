<script lang="ts">
  import { onDestroy } from 'svelte';
  import { countOf } from '../../base/wording';
  import { tabulate, type Sheet } from '../../reports/sheets/sheet';
  import type { Training } from '../../retrieval/adapter/train-adapter';
  import { trainingSet } from '../../retrieval/adapter/training-set';
  import { describeProgress } from '../../retrieval/progress';
  import type { RetrievalProgress, RetrievalSettings } from '../../retrieval/types';
  import SheetTable from '../charts/SheetTable.svelte';
  import Callout from '../components/Callout.svelte';
  import Progress from '../components/Progress.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import { saveBlob } from '../save-file';
  import { Task } from '../task.svelte';
  import AdapterList from './AdapterList.svelte';
  import { additions } from './additions.svelte';
  import { sourcesOf } from './pack-retrieval.svelte';

  let { open, settings = $bindable() }: { open: OpenPack; settings: RetrievalSettings } = $props();
  const task = new Task();
  const { training, heldOut, usesTestVideos } = $derived(trainingSet(open.pack));
  /** The indexing behind the stage under way. */
  let indexing = $state.raw<RetrievalProgress>();
  let outcome = $state.raw<Training>();
  const onStage = (label: string, fraction: number): void =>
    void (task.progress = { label, fraction });
  onDestroy(() => task.cancel());

  async function train(signal: AbortSignal): Promise<void> {
    outcome = undefined;
    onStage('Preparing…', 0);
    const used = settings;
    const { trainAdapter } = await import('../../retrieval/adapter/train-adapter');
    const trained = await trainAdapter(sourcesOf(open), open, used, {
      signal,
      onStage,
      onProgress: (progress) => (indexing = progress),
    }).finally(() => (indexing = undefined));
    if (trained.adapter) {
      await additions.addAdapter(trained.adapter);
      settings = { ...used, adapter: trained.adapter.id };
    }
    outcome = trained;
  }

  async function exportPairs(signal: AbortSignal): Promise<void> {
    onStage('Preparing…', 0);
    const [{ trainingPairs }, { writeZip }] = await Promise.all([
      import('../../retrieval/adapter/training-pairs'),
      import('../../authoring/publish/write-zip'),
    ]);
    const files = await trainingPairs(sourcesOf(open), open, { signal, onStage });
    saveBlob('image-text-pairs.zip', await writeZip(files, { signal }));
  }

  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const recallSheet = ({ trials }: Training): Sheet => ({
    title: 'Held-out recall',
    ...tabulate(trials, [
      ['Search by', ({ kind }) => (kind === 'text' ? 'Text' : 'Portrait')],
      ['Recall before', ({ recallBefore }) => percent(recallBefore)],
      ['Recall after', ({ recallAfter }) => percent(recallAfter)],
      ['Kept', ({ kept }) => (kept ? 'Yes' : 'No')],
      ['Queries learnt', ({ trainedOn }) => trainedOn],
      ['Queries held out', ({ heldOut }) => heldOut],
    ]),
  });
</script>

<div class="stack">
  {#if training.length}
    <p>
      An adapter teaches the search this pack's events and characters.
      {#if heldOut.length}
        It learns from {countOf(training.length, 'video')}, is judged on {heldOut.length} more, and is
        kept only if it helps there.
      {:else}
        It needs spans in a second video, to be judged on.
      {/if}
    </p>
    {#if usesTestVideos}
      <Callout tone="warn">
        <p>
          These videos have test questions, and their spans could give answers away. A run will not
          use the adapter on a video that it learnt from.
        </p>
      </Callout>
    {/if}
    <div class="row">
      <button type="button" disabled={task.busy || !heldOut.length} onclick={() => task.run(train)}>
        Train an adapter
      </button>
      <button type="button" disabled={task.busy} onclick={() => task.run(exportPairs)}>
        Export image-text pairs
      </button>
    </div>
  {:else}
    <p class="muted">
      This pack has no annotated spans to train on. Mark events and characters in the
      <a href="#/studio">Studio</a>, or list them in pack.json.
    </p>
  {/if}
  <TaskStatus {task} />
  {#if indexing}<Progress {...describeProgress(indexing)} />{/if}
  {#if outcome}
    <Callout tone={outcome.adapter ? 'good' : 'note'}>
      <p>
        {outcome.adapter
          ? 'The adapter helps, so it is kept and now in use.'
          : 'The adapter does not help on the held-out videos, so it is not kept. More spans may change that.'}
      </p>
    </Callout>
    <SheetTable sheet={recallSheet(outcome)} />
    <p class="hint">
      Recall is the share of a held-out query's N marked frames that are among its N best. With few
      queries, a small difference may be chance.
    </p>
  {/if}
  <AdapterList bind:settings />
</div>
