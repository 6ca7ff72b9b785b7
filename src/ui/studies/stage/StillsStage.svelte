<script lang="ts">
  import { untrack } from 'svelte';
  import { clockTime } from '../../../base/clock-time';
  import type { Still } from '../../../studies/study-contents';
  import { showing } from '../../components/media-address';
  import type { Playing } from './playing';
  import Transport from './Transport.svelte';

  const { stills, onwatched, onended }: Playing & { stills: Still[] } = $props();
  const FRAME_MS = 1000;
  let at = $state(0);
  let playing = $state(false);
  const last = $derived(stills.length - 1);
  const still = $derived(stills[at]!);

  $effect(() => {
    const span = { startSeconds: at, endSeconds: at + 1 };
    untrack(() => {
      onwatched?.([span], stills.length);
      if (at === last) onended?.();
    });
  });

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => (at < last ? at++ : (playing = false)), FRAME_MS);
    return () => clearInterval(timer);
  });

  export function toggle(): void {
    if (!playing && at === last) at = 0;
    playing = !playing;
  }
</script>

<div class="stack tight">
  <img alt="Frame {at + 1}, at {clockTime(still.timeSeconds)}" {@attach showing(still.picture)} />
  <Transport
    {playing}
    value={at}
    max={last}
    position="{at + 1} of {stills.length} · {clockTime(still.timeSeconds)}"
    ontoggle={toggle}
    onseek={(to) => (at = to)}
  >
    <div class="row">
      <button type="button" data-repeats onclick={() => (at = Math.max(0, at - 1))}>
        Previous frame
      </button>
      <button type="button" data-repeats onclick={() => (at = Math.min(last, at + 1))}>
        Next frame
      </button>
    </div>
  </Transport>
</div>

<style>
  img {
    width: 100%;
    max-height: var(--stage-height, 62vh);
    aspect-ratio: auto 16 / 9;
    border-radius: var(--radius);
    background: var(--stage);
    object-fit: contain;
  }
</style>
