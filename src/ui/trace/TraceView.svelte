<script lang="ts">
  import { groupBy } from '../../base/group-by';
  import { countOf } from '../../base/wording';
  import type { Run } from '../../evaluation/types';
  import { describeFallback } from '../../methods/describe-steps';
  import type { Trace } from '../../methods/trace';
  import type { Question } from '../../pack/types';
  import Callout from '../components/Callout.svelte';
  import PlannedFrames from '../player/PlannedFrames.svelte';
  import RunPlayer from '../runs/question/RunPlayer.svelte';
  import { isAtHand, type FoundVideo } from '../runs/run-videos';
  import { stepFrames } from './step-frames';
  import StepCard from './StepCard.svelte';
  import TraceLanes from './TraceLanes.svelte';

  interface Props {
    run: Run;
    question: Question;
    trace: Trace;
    found: FoundVideo | undefined;
    /** A position in the trace's steps. */
    step?: number;
    seconds?: number;
  }

  let {
    run,
    question,
    trace,
    found,
    step = $bindable(0),
    seconds = $bindable(0),
  }: Props = $props();
  const { video, clip } = $derived(question);
  const at = $derived(Math.min(step, trace.steps.length - 1));
  const shown = $derived(trace.steps[at]);
  const info = $derived(run.videos.find(({ id }) => id === video)?.info);
  const lane = $derived(trace.lanes[shown?.lanes[0] ?? -1]);
  const plan = $derived(info && shown && stepFrames(shown, trace, info, run.settings.frames, clip));
  const firstSeconds = $derived(lane?.frameTimesSeconds[0]);

  $effect(() => {
    if (firstSeconds !== undefined) seconds = firstSeconds;
  });
</script>

<div class="beside-video">
  <div class="stack">
    <RunPlayer {run} {video} {clip} {found} timeline={false} bind:seconds />
    {#if info && trace.lanes.length}
      <TraceLanes
        lanes={trace.lanes}
        active={shown?.lanes ?? []}
        durationSeconds={info.durationSeconds}
        bind:seconds
      />
    {/if}
  </div>
  <div class="stack">
    {#if shown}
      <StepCard
        method={run.settings.method}
        {trace}
        bind:step={() => at, (next) => (step = next)}
      />
    {/if}
    {#if plan && isAtHand(found)}
      <div class="stack tight">
        <h3>{countOf(plan.timesSeconds.length, 'frame')} in this step</h3>
        <PlannedFrames source={found} {plan} bind:seconds />
      </div>
    {/if}
    {#if trace.fallbacks.length}
      <Callout tone="warn" title={countOf(trace.fallbacks.length, 'fallback')}>
        {#each groupBy(trace.fallbacks, ({ kind }) => kind) as [kind, ofKind] (kind)}
          <p>
            {describeFallback(kind)}
            <span class="muted">{ofKind.flatMap(({ subject }) => subject ?? []).join('; ')}</span>
          </p>
        {/each}
      </Callout>
    {/if}
  </div>
</div>
