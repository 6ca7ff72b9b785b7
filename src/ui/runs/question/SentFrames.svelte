<script lang="ts">
  import { planFrames } from '../../../media/frame-plan';
  import { countOf } from '../../../reports/format';
  import type { QuestionRow } from '../../../reports/types';
  import { sendsFrames } from '../../../runs/settings';
  import type { Run } from '../../../runs/types';
  import AskForFiles from '../../packs/AskForFiles.svelte';
  import EmptyStage from '../../player/EmptyStage.svelte';
  import PackPlayer from '../../player/PackPlayer.svelte';
  import PlannedFrames from '../../player/PlannedFrames.svelte';
  import { isAtHand, type FoundVideo } from '../run-videos';

  interface Props {
    run: Run;
    row: QuestionRow;
    found: FoundVideo | undefined;
    seconds: number;
  }

  let { run, row, found, seconds = $bindable() }: Props = $props();
  const { question, answer } = $derived(row);
  const times = $derived(answer?.kind === 'reply' ? answer.replies[0].frameTimesSeconds : []);
  const source = $derived(isAtHand(found) ? found : undefined);
  const plan = $derived(
    source && sendsFrames(run.settings) && times.length
      ? planFrames(source.info, run.settings.frames)
      : undefined,
  );
</script>

{#if found}
  <AskForFiles open={found.open} videos={[found.video]} />
  <PackPlayer
    open={found.open}
    video={found.video}
    cues={run.videos.find(({ id }) => id === question.video)?.cues ?? []}
    evidence={question.evidence.filter(({ video }) => video === question.video)}
    frameTimesSeconds={times}
    bind:seconds
  />
{:else}
  <EmptyStage>
    "{question.video}" is not in any pack. <a href="#/packs">Add it</a> to watch it here.
  </EmptyStage>
{/if}

{#if source && plan}
  <div class="stack tight">
    <h3>
      {countOf(times.length, 'frame')} sent <span class="hint">{plan.width} × {plan.height}</span>
    </h3>
    <PlannedFrames {source} {plan} bind:seconds />
  </div>
{:else if answer?.kind === 'reply' && run.settings.respondent.kind === 'model'}
  <p class="muted">{countOf(times.length, 'frame was', 'frames were')} sent.</p>
{/if}
