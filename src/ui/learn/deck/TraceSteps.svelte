<script lang="ts">
  import { countOf } from '../../../base/wording';
  import { cuesFor } from '../../../evaluation/cloze-secrecy';
  import { explainStep, stepName } from '../../../methods/describe-steps';
  import type { Trace } from '../../../methods/trace';
  import { questionGist } from '../../components/question-gist';
  import PlannedFrames from '../../player/PlannedFrames.svelte';
  import RunPlayer from '../../runs/question/RunPlayer.svelte';
  import { isAtHand } from '../../runs/run-videos';
  import { stepFrames } from '../../trace/step-frames';
  import TraceLanes from '../../trace/TraceLanes.svelte';
  import TraceView from '../../trace/TraceView.svelte';
  import { isPresenting } from '../present/presenting';
  import type { Example } from './slide';
  import type { SlideState } from './slide-state.svelte';

  interface Props {
    example: Example;
    trace: Trace;
    step: number;
    state: SlideState;
  }

  const { example, trace, step, state }: Props = $props();
  const { question, saved } = $derived(example);
  const { video, clip } = $derived(question);
  const found = $derived(state.own);
  // The player shows the run's subtitles, which would give a cloze away.
  const run = $derived({
    ...saved!.run,
    videos: saved!.run.videos.map((each) =>
      each.id === video ? { ...each, cues: cuesFor(each, question) } : each,
    ),
  });
  const shown = $derived(trace.steps[step]!);
  const lanes = $derived(shown.lanes.map((at) => trace.lanes[at]!));
  let seconds = $derived(lanes[0]?.frameTimesSeconds[0] ?? 0);
</script>

{#if isPresenting()}
  <!-- One step and nothing of the others, since a clicker cannot scroll. -->
  {const { title, purpose } = $derived(explainStep(run.settings, shown, trace))}
  {const info = $derived(run.videos.find(({ id }) => id === video)?.info)}
  {const plan = $derived(info && stepFrames(shown, trace, info, run.settings.frames, clip))}
  <div class="beside-video flipped breaks">
    <div class="stack tight pictures">
      <RunPlayer {run} {video} {clip} {found} timeline={false} bind:seconds />
      {#if info && lanes.length}
        <TraceLanes {lanes} active={[]} durationSeconds={info.durationSeconds} bind:seconds />
      {/if}
    </div>
    <div class="stack tight">
      <section class="card stack tight" aria-label="Step" aria-live="polite">
        <p class="hint">
          <span class="badge accent">
            Step {step + 1} of {trace.steps.length}: {stepName(shown)}
          </span>
          {questionGist(question.text)}
        </p>
        <h2>{title}</h2>
        <p class="hint">
          {purpose}
          {#if trace.fallbacks.length}
            This question needed {countOf(trace.fallbacks.length, 'fallback')}.
          {/if}
        </p>
        <p class="quoted">{shown.reply.text || 'The reply is empty.'}</p>
      </section>
      {#if plan && isAtHand(found)}<PlannedFrames source={found} {plan} bind:seconds />{/if}
    </div>
  </div>
{:else}
  <div class="row spread">
    <h2>{questionGist(question.text)}</h2>
    <button class="small" onclick={() => state.go({ kind: 'reply' })}>Back to the question</button>
  </div>
  <TraceView
    {run}
    {question}
    {trace}
    {found}
    bind:step={() => step, (at) => state.go({ kind: 'trace', at })}
  />
{/if}

<style>
  .pictures :global(video) {
    max-height: 38vh;
  }
</style>
