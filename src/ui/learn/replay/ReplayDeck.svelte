<script lang="ts">
  import { onMount } from 'svelte';
  import { countOf } from '../../../base/wording';
  import type { RunResults } from '../../../evaluation/types';
  import { isRecorded } from '../../../lessons/recordings';
  import { questionRows } from '../../../reports/question-rows';
  import type { QuestionRow } from '../../../reports/types';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import PageHead from '../../components/PageHead.svelte';
  import { packLibrary } from '../../packs/pack-library.svelte';
  import { SAMPLE_ID } from '../../packs/sample';
  import SampleProgress from '../../packs/SampleProgress.svelte';
  import { href, router } from '../../router.svelte';
  import { findVideos, foundIn } from '../../runs/run-videos';
  import { Task } from '../../task.svelte';
  import { checkVideos } from '../check-videos';
  import Deck from '../deck/Deck.svelte';
  import type { Slide } from '../deck/slide';
  import { questionLine } from '../question-line';
  import { replayLabel, runDetails } from './saved-runs';

  const { results }: { results: RunResults } = $props();
  const FILTERS: { name: string; label: string; keeps: (row: QuestionRow) => boolean }[] = [
    { name: 'all', label: 'Every question', keeps: () => true },
    { name: 'wrong', label: 'Those it got wrong', keeps: ({ credit }) => credit === 0 },
    { name: 'right', label: 'Those it got right', keeps: ({ credit }) => credit === 1 },
  ];
  const { run } = $derived(results);
  const fetching = new Task();
  const rows = $derived(
    questionRows(results).filter(({ answer, reading }) => reading || answer?.trace?.steps.length),
  );
  const filter = $derived(FILTERS.find(({ name }) => name === router.query('of')) ?? FILTERS[0]!);
  const videos = $derived(findVideos(run, packLibrary.packs));
  const slides = $derived(rows.filter(filter.keeps).map(slideOf));

  function slideOf(row: QuestionRow): Slide {
    const { question } = row;
    // A run knows only the videos that it asks about, and evidence may lie in another of the pack's.
    const inSamePack = (id: string) => {
      const own = videos.get(question.video);
      return own?.video.id === question.video ? foundIn(own.open, id) : undefined;
    };
    return {
      key: question.id,
      label: questionLine(question),
      example: { question, saved: { run, row }, find: (id) => videos.get(id) ?? inSamePack(id) },
    };
  }

  onMount(() => {
    if (run.pack.id === SAMPLE_ID) void fetching.run(() => packLibrary.sample());
    if (videos.size < run.videos.length) checkVideos(...packLibrary.packs);
  });
</script>

<PageHead title="Replay">
  {#snippet actions()}
    <select
      aria-label="Questions to replay"
      bind:value={() => filter.name, (of) => router.change({ of, at: undefined })}
    >
      {#each FILTERS as { name, label, keeps } (name)}
        <option value={name}>{label} ({rows.filter(keeps).length})</option>
      {/each}
    </select>
  {/snippet}
</PageHead>
<ErrorNote message={fetching.error} />
{#if fetching.busy}
  <SampleProgress />
{:else if slides.length}
  <Deck title="Replay of {replayLabel(run)}" {slides}>
    {#snippet heading()}
      <p class="breaks">
        <span class="badge accent">Saved replies, not live</span>
        <b>{replayLabel(run)}</b> <span class="muted">· {runDetails(run)}</span>
      </p>
    {/snippet}
    {#snippet below()}
      <p class="hint">
        {#if isRecorded(run) && run.settings.respondent.kind === 'model'}
          These are the unedited replies of {run.settings.respondent.settings.model}, a small open
          model, on a CPU. It always took its likeliest word, and was cut off at
          {run.settings.respondent.settings.maxTokens} tokens.
        {:else}
          {rows.length} of {countOf(run.questions.length, 'question')} can be replayed. The score is in
          <a href={href(['runs', run.id])}>the run’s report</a>.
        {/if}
      </p>
    {/snippet}
  </Deck>
{:else if rows.length}
  <p class="muted">There are none of those. Choose other questions above.</p>
{:else}
  <p class="muted">This run has no replies yet. <a href={href(['runs', run.id])}>Resume it</a>.</p>
{/if}
