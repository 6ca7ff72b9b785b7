<script lang="ts">
  import { untrack } from 'svelte';
  import { countOf } from '../../../base/wording';
  import { needsVideo, type Condition } from '../../../studies/conditions';
  import { questionsIn, type Step } from '../../../studies/steps';
  import Callout from '../../components/Callout.svelte';
  import Progress from '../../components/Progress.svelte';
  import Stage from '../stage/Stage.svelte';
  import Asking from './Asking.svelte';
  import type { LiveSitting } from './live-sitting.svelte';

  const { live, step, condition }: { live: LiveSitting; step: Step; condition: Condition } =
    $props();
  const INSTRUCTIONS: Record<Condition, string> = {
    full: 'Watch the video',
    muted: 'Watch the video, which has no sound',
    frames: 'Look through these frames of a video',
    subtitles: 'Read the subtitles of a video',
    question: '',
  };

  const { paper, media } = $derived(live.venue);
  const video = $derived(step.video);
  const asked = $derived(step.question);
  const question = $derived(asked === undefined ? undefined : paper.questions[asked]);
  const videos = $derived([...new Set(live.steps.map((each) => each.video))]);
  const total = $derived(questionsIn(live.steps).length);
  const done = $derived(total - questionsIn(live.left).length);
  const coming = $derived(questionsIn(live.steps.filter((each) => each.video === video)).length);
  const hasStage = $derived(media && condition !== 'question');
  const stretch = $derived.by(() => {
    if (question?.toRate?.clip) return { ...question.toRate.clip, label: 'Play the clip' };
    return question?.gap && { ...question.gap, label: 'Play the gap' };
  });
  const label = $derived(
    question
      ? `${question.toRate ? 'Answer' : 'Question'} ${done + 1} of ${total}`
      : `Video ${videos.indexOf(video) + 1} of ${videos.length}`,
  );

  let failure = $state<{ video: number; reason: string }>();
  let endedVideo = $state<number>();
  let keys = $state(true);
  const failed = $derived(failure?.video === video ? failure.reason : undefined);
  const skip = (): Promise<void> => live.leaveVideo(video, 'skipped');

  function focusStep(panel: HTMLElement): void {
    panel.querySelector<HTMLElement>('input, h2')?.focus({ preventScroll: true });
    // Ratings and clozes come in an order of their own, each with something new to watch.
    if (!question || question.toRate || question.type === 'cloze') scrollTo(0, 0);
    else panel.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class={['stack', { slim: !hasStage }]}>
  <h1 class="visually-hidden">{paper.design.title}</h1>
  <Progress {label} fraction={done / total} />
  {#if failed}
    <Callout tone="warn" title="This video will not play">
      <p>{failed} Its remaining questions will be left out, and not counted as wrong.</p>
      <div class="row">
        <button class="primary" onclick={skip} {@attach (button) => button.focus()}>
          Skip this video
        </button>
        <button onclick={() => (failure = undefined)}>Try again</button>
      </div>
    </Callout>
  {:else}
    <div class={hasStage ? 'beside-video' : 'stack'}>
      {#if media && hasStage}
        {#key video}
          <!-- A player that is being taken away may still report, and must do so for its own video. -->
          {const position = untrack(() => video)}
          <Stage
            {paper}
            {media}
            {position}
            {condition}
            {stretch}
            resumeSeconds={question
              ? 0
              : live.shown?.viewings[position]?.watched.at(-1)?.endSeconds}
            onwatched={(spans, length) => live.watched(position, spans, length)}
            onended={() => (endedVideo = position)}
            onfail={(reason) => (failure = { video: position, reason })}
          />
        {/key}
      {/if}
      {#key `${video} ${asked}`}
        <section class="card stack" aria-label={label} {@attach focusStep}>
          {#if question}
            <Asking
              {question}
              {keys}
              begun={live.draftOf(asked!)}
              ondraft={(draft) => live.keepDraft(asked!, draft)}
              onanswer={(given) => live.answer(asked!, given)}
            />
          {:else}
            {const isReady = $derived(!media || !needsVideo(condition) || endedVideo === video)}
            <h2 tabindex="-1">{media ? INSTRUCTIONS[condition] : 'Look at the big screen'}</h2>
            <p class="muted">
              {#if coming}
                {countOf(coming, 'question')} will follow.
                {media ? 'You can look again while you answer.' : 'Go on when they appear there.'}
              {:else}
                It has no questions of its own, but later ones rest on it.
              {/if}
            </p>
            <div>
              <button
                class={{ primary: isReady }}
                onclick={() => live.leaveVideo(video, 'went on')}
              >
                {coming ? 'Go to the questions' : 'Go on'}
              </button>
            </div>
          {/if}
        </section>
      {/key}
    </div>
  {/if}
  <footer class="row">
    {#if needsVideo(condition) && !failed}
      <button class="small" onclick={() => (failure = { video, reason: 'You can skip it.' })}>
        The video will not play
      </button>
    {/if}
    <button class="small" onclick={live.stop}>Stop here</button>
    {#if live.venue.codeOf && !live.venue.prolific}
      <button class="small" onclick={live.askWho}>
        Not your test? ({live.shown?.participant})
      </button>
    {/if}
    <label class="check hint"><input type="checkbox" bind:checked={keys} />Answer with keys</label>
  </footer>
</div>

<style>
  section {
    scroll-margin: 0.75rem;
    font-size: 1rem;
  }
  footer {
    margin-top: 1.5rem;
  }
  footer button {
    border-color: var(--line);
    color: var(--muted);
  }
  @media (hover: none) {
    footer label {
      display: none;
    }
  }
</style>
