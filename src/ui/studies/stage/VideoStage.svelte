<script lang="ts">
  import { untrack } from 'svelte';
  import { clockTime } from '../../../base/clock-time';
  import { request } from '../../../pack/remote/hosted-request';
  import type { TimeSpan } from '../../../pack/types';
  import type { PaperVideo } from '../../../studies/paper';
  import { showing } from '../../components/media-address';
  import type { Playing } from './playing';
  import Transport from './Transport.svelte';

  interface Props extends Playing {
    source: Blob | URL;
    video: PaperVideo;
    /** Otherwise the picture alone. */
    withWords: boolean;
    onfail: () => void;
  }

  const { source, video, withWords, stretch, resumeSeconds, autoplay, ...events }: Props = $props();
  /** Muting lags by a frame or so, and speech seldom starts exactly with its subtitle. */
  const SILENCE_MARGIN_SECONDS = 0.2;
  const LEAD_SECONDS = 2;
  /** The picture at a clip's very end is already the next one's. */
  const BEFORE_END_SECONDS = 0.05;
  const ROUNDING_SECONDS = 0.001;

  let frame: HTMLElement;
  let player: HTMLVideoElement;
  let playing = $state(false);
  let seconds = $state(0);
  let lengthSeconds = $state(0);
  let stopSeconds = Infinity;
  /** The whole file, where its host cannot serve a part of it. */
  let fetched = $state.raw<Blob>();
  /** Where it was playing when that file arrived. */
  let interruptedSeconds: number | undefined;

  const within = (span: TimeSpan, margin = 0): boolean =>
    seconds >= span.startSeconds - margin && seconds < span.endSeconds + margin;
  const isSilent = $derived(video.silences.some((span) => within(span, SILENCE_MARGIN_SECONDS)));
  const caption = $derived(video.cues.flatMap((cue) => (within(cue) ? cue.text : [])).join('\n'));
  const endSeconds = $derived(video.clip?.endSeconds ?? lengthSeconds);
  const firstSeconds = $derived(video.clip?.startSeconds ?? 0);
  const lastSeconds = $derived(
    Math.max(firstSeconds, (video.clip?.endSeconds ?? Infinity) - BEFORE_END_SECONDS),
  );
  const inClip = (time: number): number => Math.min(Math.max(time, firstSeconds), lastSeconds);
  const stretchStart = $derived(stretch && inClip(stretch.startSeconds - LEAD_SECONDS));
  const stillSeconds = $derived(stretch && inClip(stretch.stillSeconds ?? stretchStart!));
  const isAtEnd = (): boolean => player.ended || seconds >= lastSeconds - ROUNDING_SECONDS;

  function follow(): void {
    const now = player.currentTime - video.firstFrameSeconds;
    seconds = inClip(now);
    // Media keys move the playhead too.
    if (video.clip && player.readyState && Math.abs(now - seconds) > BEFORE_END_SECONDS) {
      player.currentTime = video.firstFrameSeconds + seconds;
    }
    if (!player.paused && !player.ended && isAtEnd()) {
      player.pause();
      events.onended?.();
    }
    player.muted = !withWords || isSilent;
    // A hidden page draws no frames, and so could not mute a gap in time.
    if (seconds >= stopSeconds || document.hidden) player.pause();
  }

  $effect(() => {
    if (!playing) return;
    let drawing = requestAnimationFrame(function next() {
      follow();
      drawing = requestAnimationFrame(next);
    });
    return () => cancelAnimationFrame(drawing);
  });

  const runs = $derived(autoplay);
  let paused: { seconds: number; isAtEnd: boolean } | undefined;
  $effect(() => {
    if (runs !== undefined) untrack(runs ? goOn : hold);
  });

  function hold(): void {
    if (player.readyState) paused = { seconds, isAtEnd: isAtEnd() };
    player.pause();
  }

  function goOn(): void {
    if (!player.readyState || paused?.isAtEnd) return;
    if (paused) seek(paused.seconds);
    play();
  }

  $effect(() => {
    if (stillSeconds === undefined) return;
    player.pause();
    player.currentTime = video.firstFrameSeconds + stillSeconds;
  });

  async function begin(): Promise<void> {
    const { seekable } = player;
    if (source instanceof URL && !fetched && !(seekable.length && seekable.end(0))) {
      // If this fails, it still plays from its start.
      const whole = await request(source, { fetch })
        .then((response) => response.blob())
        .catch(() => undefined);
      interruptedSeconds = playing ? seconds : undefined;
      fetched = whole;
      return;
    }
    const startSeconds = inClip(interruptedSeconds ?? stillSeconds ?? resumeSeconds ?? 0);
    if (startSeconds) seek(startSeconds);
    if (autoplay || interruptedSeconds !== undefined) play();
  }

  function seek(toSeconds: number): void {
    stopSeconds = Infinity;
    player.currentTime = video.firstFrameSeconds + inClip(toSeconds);
    follow();
  }

  function play(untilSeconds = Infinity): void {
    if (video.clip && isAtEnd()) seek(firstSeconds);
    stopSeconds = untilSeconds;
    follow();
    // A pause that interrupts it rejects too. A file that will not play has its own event.
    player.play().catch(() => undefined);
  }

  export const toggle = (): void => (playing ? player.pause() : play());

  function playStretch(span: TimeSpan): void {
    seek(stretchStart!);
    play(span.endSeconds + LEAD_SECONDS);
  }

  const toggleFullScreen = (): Promise<void> =>
    document.fullscreenElement === frame ? document.exitFullscreen() : frame.requestFullscreen();

  function measure(): void {
    const { duration } = player;
    // A recording may not state its length, and a late first frame may be left out of it.
    const stated = Number.isFinite(duration) ? duration - video.firstFrameSeconds : 0;
    lengthSeconds = stated > video.seconds - 1 ? stated : video.seconds;
  }

  function report(): void {
    const { played } = player;
    const spans = Array.from({ length: played.length }, (_, at) => ({
      startSeconds: inClip(played.start(at) - video.firstFrameSeconds),
      endSeconds: inClip(played.end(at) - video.firstFrameSeconds),
    }));
    if (spans.length) events.onwatched?.(spans, Math.min(endSeconds, lastSeconds) - firstSeconds);
  }
</script>

<svelte:document onvisibilitychange={follow} />

<!-- The browser's own controls would offer the sound of a gap, and the file's name. -->
<div class="stack tight frame" bind:this={frame}>
  <div class="picture">
    <video
      bind:this={player}
      playsinline
      disablepictureinpicture
      disableremoteplayback
      crossorigin="anonymous"
      preload="auto"
      onclick={toggle}
      oncontextmenu={(event) => event.preventDefault()}
      onloadeddata={() => player.videoWidth || events.onfail()}
      onloadedmetadata={begin}
      ondurationchange={measure}
      onplay={() => ((playing = true), follow())}
      onpause={() => (playing = false)}
      onseeking={follow}
      ontimeupdate={report}
      onended={() => events.onended?.()}
      onerror={events.onfail}
      {@attach showing(fetched ?? source)}
    ></video>
    {#if withWords && (video.cues.length || video.silences.length)}
      <p class="caption lines">{isSilent ? 'This passage is silent on purpose.' : caption}</p>
    {/if}
  </div>
  <Transport
    {playing}
    value={seconds}
    min={Math.floor(firstSeconds)}
    max={Math.ceil(endSeconds)}
    position="{clockTime(seconds)} / {clockTime(endSeconds)}"
    ontoggle={toggle}
    onseek={seek}
  >
    {#if stretch}<button type="button" onclick={() => playStretch(stretch)}>
        {stretch.label}
      </button>{/if}
    {#if document.fullscreenEnabled}
      <button
        type="button"
        class="small enlarge"
        aria-label="Video in full screen"
        onclick={toggleFullScreen}
      >
        <svg viewBox="0 0 16 16"><path d="M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5" /></svg>
      </button>
    {/if}
  </Transport>
</div>

<style>
  .picture {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--stage);
  }
  video {
    width: 100%;
    max-height: var(--stage-height, 62vh);
    aspect-ratio: auto 16 / 9;
    cursor: pointer;
  }
  .caption {
    display: grid;
    place-items: center;
    min-height: 3.3em;
    padding: 0.25em 0.75em;
    color: #fff;
    font-size: 1.05em;
    line-height: 1.35;
    text-align: center;
  }
  .enlarge svg {
    width: 0.9rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
  }
  .frame:fullscreen {
    grid-template-rows: minmax(0, 1fr) auto;
    padding: 0.5rem;
    background: var(--page);
  }
  .frame:fullscreen video {
    height: 100%;
    max-height: none;
  }
</style>
