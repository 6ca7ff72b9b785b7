<script lang="ts">
  import { clockSpan } from '../../base/clock-time';
  import type { VideoInfo } from '../../media/types';
  import { clipSpan, partShown, withinClip } from '../../pack/clip';
  import type { Clip, Cue, TimeSpan } from '../../pack/types';
  import Timeline from './Timeline.svelte';

  interface Props {
    file: Blob | ((player: HTMLVideoElement) => MediaSource);
    info: VideoInfo;
    cues: Cue[];
    /** Playing and seeking keep to it. */
    clip?: Clip;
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
    cues: allCues,
    clip,
    timeline = true,
    seconds = $bindable(),
    ...lanes
  }: Props = $props();
  let unplayable = $state(false);
  const part = $derived(partShown(clip, info.durationSeconds));
  const cues = $derived(withinClip(allCues, part));

  /** A seek to the very start of a frame can land on the one before it. */
  const INSIDE_FRAME_SECONDS = 0.002;
  /** A clip stops this far short of its end, so that its own last picture stays. */
  const LAST_FRAME_SECONDS = 0.05;
  let playedSeconds = 0;
  let shortSeek: { toSeconds: number; duration: number } | undefined;

  function play(video: HTMLVideoElement): () => void {
    const isStream = !(file instanceof Blob);
    const url = URL.createObjectURL(file instanceof Blob ? file : file(video));
    video.src = url;
    unplayable = false;
    shortSeek = undefined;
    playedSeconds = 0;
    return () => {
      URL.revokeObjectURL(url);
      if (!isStream) return;
      // This tells a video that is still being encoded that nobody waits for it.
      video.removeAttribute('src');
      video.load();
    };
  }

  function followSeeks(video: HTMLVideoElement): void {
    const wanted = insideClip(seconds);
    if (wanted === playedSeconds) return;
    seek(video, info.firstFrameSeconds + wanted + INSIDE_FRAME_SECONDS);
  }

  function insideClip(time: number): number {
    if (!part) return time;
    return Math.max(part.startSeconds, Math.min(part.endSeconds - LAST_FRAME_SECONDS, time));
  }

  /** Time is reported only four times a second, which would show what follows the clip. */
  function stopAtClipEnd(video: HTMLVideoElement): (() => void) | undefined {
    if (!part) return undefined;
    const endSeconds = info.firstFrameSeconds + part.endSeconds - LAST_FRAME_SECONDS;
    let request = video.requestVideoFrameCallback(function watch() {
      if (video.currentTime >= endSeconds) video.pause();
      request = video.requestVideoFrameCallback(watch);
    });
    return () => video.cancelVideoFrameCallback(request);
  }

  function beginPlaying({ currentTarget: video }: { currentTarget: HTMLVideoElement }): void {
    shortSeek = undefined;
    const isAtEnd = part && playedSeconds >= part.endSeconds - 2 * LAST_FRAME_SECONDS;
    if (isAtEnd) seek(video, info.firstFrameSeconds + part.startSeconds + INSIDE_FRAME_SECONDS);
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
    const time = Math.max(0, currentTarget.currentTime - info.firstFrameSeconds);
    seconds = playedSeconds = insideClip(time);
    // The browser's own controls reach the whole video.
    if (Math.abs(time - seconds) < LAST_FRAME_SECONDS) return;
    if (time > seconds) currentTarget.pause();
    seek(currentTarget, info.firstFrameSeconds + seconds + INSIDE_FRAME_SECONDS);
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
    onplay={beginPlaying}
    onerror={() => (unplayable = true)}
    {@attach play}
    {@attach followSeeks}
    {@attach showCues}
    {@attach stopAtClipEnd}
  ></video>
  {#if unplayable}
    <p class="hint">This browser's player cannot play the file. Its frames can still be sent.</p>
  {/if}
  {#if part}
    <p class="hint">The question is about {clockSpan(part)}, so only that part plays.</p>
  {/if}
  {#if timeline}
    <Timeline span={clipSpan(clip, info.durationSeconds)} {cues} {...lanes} bind:seconds />
  {/if}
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
