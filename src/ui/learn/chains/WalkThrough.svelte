<script lang="ts">
  import { onMount } from 'svelte';
  import type { Run } from '../../../evaluation/types';
  import { CHAIN_STEPS, stopsOf, WORKED_EXAMPLE } from '../../../lessons/walk-through';
  import type { Trace } from '../../../methods/trace';
  import type { OpenPack } from '../../packs/open-pack.svelte';
  import PlannedFrames from '../../player/PlannedFrames.svelte';
  import { router } from '../../router.svelte';
  import RunPlayer from '../../runs/question/RunPlayer.svelte';
  import { findVideos, isAtHand } from '../../runs/run-videos';
  import { stepFrames } from '../../trace/step-frames';
  import TraceLanes from '../../trace/TraceLanes.svelte';
  import { Playback } from '../deck/playback.svelte';
  import Presenter from '../present/Presenter.svelte';
  import { isPresenting } from '../present/presenting';
  import StopNotes from './StopNotes.svelte';

  /** `run` is the recorded one, whose settings the trace shares. */
  const { sample, run, trace }: { sample: OpenPack; run: Run; trace: Trace } = $props();
  const question = $derived(run.questions.find(({ id }) => id === WORKED_EXAMPLE.questionId)!);
  const info = $derived(run.videos.find(({ id }) => id === question.video)!.info!);
  const found = $derived(findVideos(run, [sample]).get(question.video));
  const stops = $derived(stopsOf(trace));
  const stop = $derived(stops[Number(router.query('step'))] ?? stops[0]!);
  const at = $derived(stops.indexOf(stop));
  const { title, text, cost } = $derived(CHAIN_STEPS[stop.stage]!);
  const active = $derived(stop.step?.lanes ?? []);
  const playback = new Playback(
    () => found,
    () => [],
  );

  onMount(() => void (playback.seconds = stop.plays?.startSeconds ?? 0));

  function go(to: number): void {
    if (!stops[to]) return;
    router.change({ step: `${to}` });
    const { plays } = stops[to];
    if (found && plays) playback.playSpan(found, plays);
    else playback.pause();
  }
</script>

<Presenter
  title="How PC-DCoT works"
  position="{at + 1} of {stops.length}"
  nextLabel={CHAIN_STEPS[stops[at + 1]?.stage ?? -1]?.title}
  actions={{ next: () => go(at + 1), back: () => go(at - 1), play: () => playback.toggle() }}
>
  {#if !isPresenting()}
    <nav class="row tight" aria-label="Steps">
      <ol class="plain-list row tight">
        {#each CHAIN_STEPS as step, stage (step)}
          <li>
            <button
              class={['small', { accent: stage === stop.stage }]}
              aria-current={stage === stop.stage ? 'step' : undefined}
              onclick={() => go(stops.findIndex((each) => each.stage === stage))}
            >
              {stage + 1} <span class="name">{step.title}</span>
            </button>
          </li>
        {/each}
      </ol>
      <button class="small" data-repeats disabled={!at} onclick={() => go(at - 1)}>Back</button>
      <button
        class="small primary"
        data-repeats
        disabled={!stops[at + 1]}
        onclick={() => go(at + 1)}
      >
        Next
      </button>
    </nav>
  {/if}
  <h2>{question.text}</h2>
  <div class="beside-video flipped tall" {@attach playback.connect}>
    <div>
      <RunPlayer
        {run}
        video={question.video}
        {found}
        timeline={false}
        bind:seconds={playback.seconds}
      />
    </div>
    <section class="card stack tight" aria-label="Step">
      <div aria-live="polite">
        <h3>{stop.stage + 1}. {title} <span class="hint">{cost}</span></h3>
        <p class="muted">{text}</p>
      </div>
      {#each stop.searched ?? [stop.step!] as step (step)}
        {const plan = $derived(stepFrames(step, trace, info, run.settings.frames))}
        {#if stop.searched}<b>{trace.lanes[step.lanes[0]!]!.label}</b>{/if}
        {#if plan && isAtHand(found)}
          <PlannedFrames source={found} {plan} bind:seconds={playback.seconds} />
        {/if}
      {/each}
      {#if stop.step}<StopNotes {stop} {question} />{/if}
    </section>
    {#if stop.stage > 0}
      <TraceLanes
        lanes={isPresenting() && active.length
          ? active.map((lane) => trace.lanes[lane]!)
          : trace.lanes}
        active={isPresenting() ? [] : active}
        durationSeconds={info.durationSeconds}
        bind:seconds={playback.seconds}
      />
    {/if}
  </div>
</Presenter>

<style>
  ol {
    margin-right: auto;
  }
  li button {
    gap: 0.35rem;
  }
  h3 span {
    margin-left: 0.35rem;
  }
  /* All the frames show at once, since a clicker cannot scroll a strip. */
  section :global(ol[aria-label]) {
    display: grid;
    grid-template-columns: repeat(var(--frames-across, 4), minmax(0, 1fr));
  }
  section :global(ol[aria-label] img) {
    width: 100%;
    height: auto;
  }
  @media (min-width: 60rem) {
    section {
      --frames-across: 8;
    }
  }
  @media (max-width: 60rem) {
    /* Only the numbers fit. A screen reader still gets the names. */
    .name {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
    ol.row {
      gap: 0.15rem;
    }
  }
</style>
