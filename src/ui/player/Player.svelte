<script lang="ts">
  import type { VideoInfo } from '../../media/types';
  import type { Cue, TimeSpan } from '../../pack/types';
  import Timeline from './Timeline.svelte';

  interface Props {
    file: Blob;
    info: VideoInfo;
    cues: Cue[];
    evidence?: TimeSpan[];
    frameTimesSeconds?: number[];
    /** False where the screen draws a timeline of its own. */
    timeline?: boolean;
    /** From the video's first frame. Setting it seeks. */
    seconds: number;
  }

  let {
    file,
    info,
    cues,
    evidence,
    frameTimesSeconds,
    timeline = true,
    seconds = $bindable(),
  }: Props = $props();
  let unplayable = $state(false);

  /** A seek to the very start of a frame can land on the one before it. */
  const INSIDE_FRAME_SECONDS = 0.002;
  let playedSeconds = 0;
  let shortSeek: { toSeconds: number; duration: number } | undefined;

  function play(video: HTMLVideoElement): () => void {
    const url = URL.createObjectURL(file);
    video.src = url;
    unplayable = false;
    shortSeek = undefined;
    playedSeconds = 0;
    return () => URL.revokeObjectURL(url);
  }

  function followSeeks(video: HTMLVideoElement): void {
    if (seconds === playedSeconds) return;
    seek(video, info.firstFrameSeconds + seconds + INSIDE_FRAME_SECONDS);
  }

  function seek(video: HTMLVideoElement, toSeconds: number): void {
    shortSeek = toSeconds < video.duration ? undefined : { toSeconds, duration: video.duration };
    video.currentTime = toSeconds;
  }

  /**
   * Chromium leaves a late first timestamp out of an MP4's duration, and cuts a seek short there.
   * The duration grows as it reads on, so the seek is repeated until it arrives.
   */
  function seekFurther({ currentTarget: video }: { currentTarget: HTMLVideoElement }): void {
    if (shortSeek && video.duration !== shortSeek.duration) seek(video, shortSeek.toSeconds);
  }

  function reportTime({ currentTarget }: { currentTarget: HTMLVideoElement }): void {
    seconds = playedSeconds = Math.max(0, currentTarget.currentTime - info.firstFrameSeconds);
  }

  function showCues(video: HTMLVideoElement): () => void {
    const track = video.textTracks[0] ?? video.addTextTrack('subtitles', 'Subtitles');
    track.mode = 'showing';
    const shown = cues.map(({ startSeconds, endSeconds, text }) => {
      const plain = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      const offset = info.firstFrameSeconds;
      return new VTTCue(offset + startSeconds, offset + endSeconds, plain);
    });
    for (const cue of shown) track.addCue(cue);
    return () => shown.forEach((cue) => track.removeCue(cue));
  }
</script>

<div class="stack tight">
  <video
    controls
    playsinline
    style:aspect-ratio={info.width / info.height}
    ontimeupdate={reportTime}
    ondurationchange={seekFurther}
    onplay={() => (shortSeek = undefined)}
    onerror={() => (unplayable = true)}
    {@attach play}
    {@attach followSeeks}
    {@attach showCues}
  ></video>
  {#if unplayable}
    <p class="hint">This browser's player cannot play the file. Its frames can still be sent.</p>
  {/if}
  {#if timeline}<Timeline
      durationSeconds={info.durationSeconds}
      {cues}
      {evidence}
      {frameTimesSeconds}
      bind:seconds
    />{/if}
</div>

<style>
  video {
    width: 100%;
    max-height: 62vh;
    border-radius: var(--radius);
    background: var(--stage);
  }
  video::cue {
    font-size: 0.85em;
  }
</style>
