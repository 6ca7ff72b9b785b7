<script lang="ts">
  import type { Run } from '../../../evaluation/types';
  import type { Evidence } from '../../../pack/types';
  import type { QuestionRow } from '../../../reports/types';
  import Options from '../../components/Options.svelte';
  import RunPlayer from '../question/RunPlayer.svelte';
  import Verdict from '../question/Verdict.svelte';
  import { foundBeside, isAtHand, type FoundVideo } from '../run-videos';
  import { questionsHref } from '../selections';
  import EvidenceStill from './EvidenceStill.svelte';

  const { run, row, videos }: { run: Run; row: QuestionRow; videos: Map<string, FoundVideo> } =
    $props();
  const MOST_STILLS = 12;
  const { question, reading, reply } = $derived(row);
  const find = (id: string): FoundVideo | undefined =>
    videos.get(id) ?? foundBeside(videos.get(question.video), id);
  const stills = $derived(
    question.evidence
      .flatMap((span) => {
        const source = find(span.video);
        return isAtHand(source) && !source.open.isOnWeb(source.video) ? { span, source } : [];
      })
      .slice(0, MOST_STILLS),
  );
  let playing = $state.raw<Evidence>();
  let seconds = $state(0);

  function play(span: Evidence): void {
    playing = span;
    seconds = span.startSeconds;
  }

  /** The player opens at a press on a still's play mark, so it needs no second press. */
  function startPlaying({ target }: Event): void {
    (target as HTMLVideoElement).play().catch(() => undefined);
  }
</script>

<div class="side">
  <div class="stack tight" onloadedmetadatacapture={startPlaying}>
    {#if playing}
      {const { video } = $derived(playing)}
      <RunPlayer
        {run}
        {video}
        found={find(video)}
        evidence={question.evidence.filter((span) => span.video === video)}
        bind:seconds
      />
      <div>
        <button type="button" class="small" onclick={() => (playing = undefined)}>
          Back to the stills
        </button>
      </div>
    {:else if stills.length}
      <div class="stills" style:--columns={Math.min(3, Math.ceil(Math.sqrt(stills.length)))}>
        {#each stills as { span, source }, at (at)}
          <EvidenceStill
            {run}
            {span}
            {source}
            showsWords={question.needs !== 'picture'}
            onclick={() => play(span)}
          />
        {/each}
      </div>
      {#if stills.length < question.evidence.length}
        <p class="hint">{stills.length} of {question.evidence.length} pieces of evidence</p>
      {/if}
    {:else if question.evidence.length}
      <p class="hint">The evidence is in a video that is not at hand.</p>
    {/if}
  </div>
  <Options {question} chosen={reading?.prediction?.split(';')} />
  <div class="stack tight words">
    {#if question.tags.explanation}<p dir="auto">{question.tags.explanation}</p>{/if}
    <p class="hint">
      <Verdict {row} />
      <q class="fill truncate" dir="auto">{reply?.text}</q>
      <a href={questionsHref(run.id, undefined, question.id)}>Open the question</a>
    </p>
  </div>
</div>

<style>
  /* The two sides keep their stills, options and words level with each other. */
  .side {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
    align-items: start;
  }
  .stills {
    display: grid;
    /* As many columns as asked for, unless a still would then be too small to read. */
    grid-template-columns: repeat(
      auto-fill,
      minmax(max(8rem, 100% / var(--columns) - 0.5rem), 1fr)
    );
    align-items: start;
    gap: 0.5rem;
  }
  .words {
    padding-bottom: 0.5rem;
  }
  .words .hint {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    white-space: nowrap;
  }
</style>
