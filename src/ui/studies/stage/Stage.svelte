<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { clockTime } from '../../../base/clock-time';
  import { messageOf } from '../../../base/message-of';
  import { needsVideo, type Condition } from '../../../studies/design';
  import type { PaperVideo } from '../../../studies/paper';
  import type { PlayingCopy, Still, StudyMedia } from '../../../studies/study-contents';
  import Progress from '../../components/Progress.svelte';
  import Scrollable from '../../components/Scrollable.svelte';
  import EmptyStage from '../../player/EmptyStage.svelte';
  import type { Playing } from './playing';
  import StillsStage from './StillsStage.svelte';
  import VideoStage from './VideoStage.svelte';

  /** One video under one condition. Give it a new key to show another, or to try again. */
  interface Props extends Playing {
    media: StudyMedia;
    position: number;
    video: PaperVideo;
    condition: Condition;
    onfail: (reason: string) => void;
  }

  const { media, position, video, condition, onfail, ...playing }: Props = $props();
  let loaded = $state.raw<Blob | URL | PlayingCopy | Still[]>();
  let hasPlayerFailed = $state(false);
  let fraction = $state<number>();
  const wanted = $derived(position);
  const shown = $derived(condition);
  let player = $state<{ toggle(): void }>();

  export const toggle = (): void => player?.toggle();

  $effect(() => {
    if (!needsVideo(shown)) return;
    const signal = getAbortSignal();
    const control = { signal, onProgress: (done: number) => (fraction = done) };
    const open = hasPlayerFailed ? media.copy! : media.video;
    (shown === 'frames' ? media.stills(wanted) : open(wanted, control)).then(
      (source) => !signal.aborted && (loaded = source),
      (error) => !signal.aborted && onfail(messageOf(error)),
    );
  });

  function tryCopy(): void {
    if (!media.copy || hasPlayerFailed) return onfail('This browser could not load or play it.');
    [loaded, hasPlayerFailed] = [undefined, true];
  }
</script>

{#if condition === 'subtitles'}
  <div class="card">
    <Scrollable label="Subtitles" maxHeight="min(45vh, 30em)">
      <dl class="facts">
        {#each video.cues as cue, at (at)}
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
