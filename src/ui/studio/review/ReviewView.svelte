<script lang="ts">
  import { untrack } from 'svelte';
  import type { Video } from '../../../authoring/project';
  import { STATUS_NAMES, type QueueFilter } from '../../../authoring/review/queue';
  import { groupBy } from '../../../base/group-by';
  import { countOf } from '../../../base/wording';
  import { href } from '../../router.svelte';
  import Monitor from '../player/Monitor.svelte';
  import type { Shortcut } from '../player/shortcuts';
  import type { OpenProject } from '../project/open-project.svelte';
  import Workspace from '../Workspace.svelte';
  import Checks from './Checks.svelte';
  import ReturnVerdicts from './ReturnVerdicts.svelte';
  import { ReviewQueue } from './review-queue.svelte';
  import ReviewCard from './ReviewCard.svelte';
  import SecondReview from './SecondReview.svelte';

  const { open, video }: { open: OpenProject; video: Video } = $props();
  const queue = new ReviewQueue(untrack(() => open));
  const { current, all } = $derived(queue);
  const currentId = $derived(current?.id);
  const isSample = $derived(!!open.about.sampleOf);
  const byStatus = $derived(groupBy(all, ({ status }) => status as QueueFilter));
  const counted = (status: QueueFilter): number => byStatus.get(status)?.length ?? 0;
  const filters = $derived([
    ...Object.entries(STATUS_NAMES).map(([status, name]) => [
      status,
      `${name} (${counted(status as QueueFilter)})`,
    ]),
    ['flagged', 'Flagged'],
    ['all', `All (${all.length})`],
  ]);

  function showEvidence(at: number): void {
    const span = current?.evidence[at];
    if (span) open.viewer.seek(span.video, span.startSeconds);
    else if (current && !at) open.viewer.seek(current.video, current.clip?.startSeconds);
  }

  $effect(() => {
    if (!currentId) return;
    // Pinned, so that a question that arrives from a model cannot take the verdict meant for it.
    open.viewer.item = currentId;
    untrack(() => showEvidence(0));
  });
  // Otherwise the last question reviewed would be open for editing on the other screens.
  $effect(() => () => (open.viewer.item = undefined));

  /** A key that is held down must not judge questions that nobody saw. */
  const once = (run: () => void) => (event: KeyboardEvent) => void (event.repeat || run());
  const shortcuts: Shortcut[] = $derived([
    { keys: ['a'], label: 'Accept', run: once(() => queue.judge('accepted')) },
    ...(isSample ? [] : [{ keys: ['e'], label: 'Edit', run: once(() => queue.begin('editing')) }]),
    { keys: ['s'], label: 'Send back, with a reason', run: once(() => queue.begin('explaining')) },
    { keys: ['r'], label: 'Reject', run: once(() => queue.judge('rejected')) },
    {
      keys: ['k', 'j'],
      label: 'Previous or next question',
      run: ({ key }) => queue.step(key.toLowerCase() === 'k' ? -1 : 1),
    },
    {
      keys: [...'123456789'],
      shown: '1–9',
      label: 'Go to that piece of evidence',
      run: ({ key }) => showEvidence(Number(key) - 1),
    },
  ]);
</script>

<Workspace>
  {#snippet player()}
    <Monitor {open} {video} lanes={open.viewer.evidenceLanes} {shortcuts} />
  {/snippet}
  {#if all.length}
    <div class="steer">
      <select aria-label="Show" bind:value={queue.filter}>
        {#each filters as [value, name] (value)}<option {value}>{name}</option>{/each}
      </select>
      <button disabled={!current} data-repeats aria-keyshortcuts="K" onclick={() => queue.step(-1)}>
        Previous
      </button>
      <button disabled={!current} data-repeats aria-keyshortcuts="J" onclick={() => queue.step(1)}>
        Next
      </button>
    </div>
  {/if}
  {#if current}
    <ReviewCard {open} {queue} item={current} />
  {:else}
    <section class="card stack" aria-label="Queue">
      {#if !all.length}
        <h2>There is nothing to review yet</h2>
        <div>
          <a class="button primary" href={href(['studio', open.id, 'write'])}>Make questions</a>
        </div>
      {:else if counted('unreviewed')}
        <h2>No question fits this list</h2>
        <div>
          <button onclick={() => (queue.filter = 'unreviewed')}>Show those not reviewed</button>
        </div>
      {:else}
        <h2>Every question is reviewed</h2>
        <p class="muted">
          {counted('accepted')} accepted, {counted('sent-back')} sent back, {counted('rejected')} rejected.
        </p>
        {#if !isSample && counted('accepted')}
          <div>
            <a class="button primary" href={href(['studio', open.id, 'publish'])}>
              Publish {countOf(counted('accepted'), 'question')}
            </a>
          </div>
        {/if}
      {/if}
    </section>
  {/if}
  {#if isSample}
    <ReturnVerdicts {open} isDone={!counted('unreviewed')} />
  {:else if all.length}
    <Checks {open} />
    <SecondReview {open} {queue} />
  {/if}
</Workspace>

<style>
  .steer {
    display: flex;
    gap: 0.5rem;
  }
</style>
