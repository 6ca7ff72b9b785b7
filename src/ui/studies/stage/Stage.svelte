<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { clockTime } from '../../../base/clock-time';
  import { messageOf } from '../../../base/message-of';
  import { needsVideo, type Condition } from '../../../studies/conditions';
  import type { Paper } from '../../../studies/paper';
  import type { PlayingCopy, Still, StudyMedia } from '../../../studies/study-contents';
  import Callout from '../../components/Callout.svelte';
  import Progress from '../../components/Progress.svelte';
  import Scrollable from '../../components/Scrollable.svelte';
  import EmptyStage from '../../player/EmptyStage.svelte';
  import type { Playing } from './playing';
  import StillsStage from './StillsStage.svelte';
  import VideoStage from './VideoStage.svelte';

  interface Props extends Playing {
    paper: Paper;
    media: StudyMedia;
    /** These two are read once. Give it a new key to show another video, or to try again. */
    position: number;
    condition: Condition;
    /** What to do about a video that fails. It is shown after the reason. */
    remedy?: string;
    onfail?: (reason: string) => void;
  }

  const { paper, media, position, condition: given, remedy, onfail, ...playing }: Props = $props();
  const [at, video, condition] = untrack(() => [position, paper.videos[position]!, given] as const);
  let failure = $state<string>();
  let loaded = $state.raw<Blob | URL | PlayingCopy | Still[]>();
  let hasPlayerFailed = $state(false);
  let fraction = $state<number>();
  let player = $state<{ toggle(): void }>();

  export const toggle = (): void => player?.toggle();

  $effect(() => {
    if (!needsVideo(condition)) return;
    const signal = getAbortSignal();
    const control = { signal, onProgress: (done: number) => (fraction = done) };
    const open = hasPlayerFailed ? media.copy! : media.video;
    (condition === 'frames' ? media.stills(at) : open(at, control)).then(
      (source) => !signal.aborted && (loaded = source),
      (error) => !signal.aborted && fail(messageOf(error)),
    );
  });

  function fail(reason: string): void {
    failure = reason;
    onfail?.(reason);
  }

  function tryCopy(): void {
    if (!media.copy || hasPlayerFailed) return fail('This browser could not load or play it.');
    [loaded, hasPlayerFailed] = [undefined, true];
  }
</script>

{#if failure}
  <Callout tone="warn" title="This video will not play"><p>{failure} {remedy}</p></Callout>
{:else if condition === 'subtitles'}
  <div class="card">
    <Scrollable label="Subtitles" maxHeight="min(45vh, 30em)">
      <dl class="facts">
        {#each video.cues as cue, line (line)}
          <dt>{clockTime(cue.startSeconds)}</dt>
          <dd>{cue.text}</dd>
        {/each}
      </dl>
    </Scrollable>
  </div>
{:else if Array.isArray(loaded)}
  <StillsStage bind:this={player} stills={loaded} {...playing} />
{:else if loaded}
  <VideoStage
    bind:this={player}
    source={'file' in loaded ? loaded.file : loaded}
    video={'file' in loaded ? { ...video, firstFrameSeconds: loaded.firstFrameSeconds } : video}
    withWords={condition === 'full'}
    onfail={tryCopy}
    {...playing}
  />
{:else if needsVideo(condition)}
  <EmptyStage>Opening…</EmptyStage>
  {#if fraction !== undefined}<Progress label="Preparing the video…" {fraction} />{/if}
{/if}
