<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { clockTime } from '../../base/clock-time';
  import { countOf } from '../../base/wording';
  import type { VideoInfo } from '../../media/types';
  import type { PackVideo } from '../../pack/types';
  import { planIndex } from '../../retrieval/frame-index';
  import { bestMatches, isWithin } from '../../retrieval/spans';
  import type { Retrieved } from '../../retrieval/types';
  import { showing } from '../components/media-address';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import { device } from './pack-retrieval.svelte';

  interface Props {
    open: OpenPack;
    video: PackVideo;
    info: VideoInfo;
    label: string;
    found: Retrieved;
    seconds: number;
  }

  let { open, video, info, label, found, seconds = $bindable() }: Props = $props();
  const MAX_LISTED = 6;
  const STILL_PIXELS = 128;
  const matches = $derived(bestMatches(found).slice(0, MAX_LISTED));
  const decoding = $derived.by(() => {
    const timesSeconds = matches.map(({ timeSeconds }) => timeSeconds);
    const signal = getAbortSignal();
    return untrack(() =>
      open.loadFrames(video, { ...planIndex(info, STILL_PIXELS), timesSeconds }, signal),
    ).catch(() => []);
  });

  $effect(() => void (seconds = matches[0]!.timeSeconds));
</script>

<h2 class="breaks">
  {found.spans.length ? countOf(found.spans.length, 'place') : 'Nothing above the threshold'} for “{label}”
</h2>
{#if !found.spans.length}
  <p class="muted">This frame came closest. Lower the threshold, or use relative ones.</p>
{/if}
<ol class="plain-list stack tight" aria-label="Matches, best first">
  {#each matches as { timeSeconds, score, span } (timeSeconds)}
    <li>
      <button
        type="button"
        aria-current={span ? isWithin([span], seconds) : undefined}
        onclick={() => (seconds = timeSeconds)}
      >
        <span class="still">
          {#await decoding then frames}
            {const frame = frames.findLast((frame) => frame.timeSeconds <= timeSeconds + 1e-5)}
            {#if frame}<img alt="" {@attach showing(new Blob([frame.jpeg]))} />{/if}
          {/await}
        </span>
        <span>
          {#if span}
            {clockTime(span.startSeconds, 1)} to {clockTime(span.endSeconds, 1)}<br />
          {/if}
          <span class="hint">Best at {clockTime(timeSeconds, 1)}, score {score.toFixed(3)}</span>
        </span>
      </button>
    </li>
  {/each}
</ol>
<p class="hint">
  {#if found.spans.length > MAX_LISTED}These are the best {MAX_LISTED}.{/if}
  The dashed line is the threshold, {found.threshold.toFixed(3)}. The closest frames are shown even
  if what you seek is not in the video.
  {device.note}
</p>

<style>
  button {
    justify-content: start;
    gap: 0.75rem;
    width: 100%;
    padding: 0.3rem;
    text-align: left;
  }
  button:not([aria-current='true']) {
    border-color: var(--line);
  }
  .still {
    flex: none;
    width: 6rem;
    height: 3.4rem;
    overflow: hidden;
    border-radius: 4px;
    background: var(--stage);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
