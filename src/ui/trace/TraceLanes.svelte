<script lang="ts">
  import { clockTime } from '../../base/clock-time';
  import type { Lane } from '../../methods/trace';
  import SimilarityLane from '../search/SimilarityLane.svelte';

  interface Props {
    lanes: Lane[];
    /** Positions of the lanes that the present step is about. */
    active: number[];
    durationSeconds: number;
    seconds: number;
  }

  let { lanes, active, durationSeconds, seconds = $bindable() }: Props = $props();
</script>

<div class="stack tight" role="group" aria-label="Where each event and character was found">
  <div class="row spread hint" aria-hidden="true">
    {#each [0, 0.5, 1] as share (share)}<span>{clockTime(share * durationSeconds)}</span>{/each}
  </div>
  {#each lanes as { kind, label, searchedBy, ...drawn }, at (at)}
    {const muted = $derived(active.length > 0 && !active.includes(at))}
    <div>
      <p class={['caption truncate', { muted }]}>
        <span class="hint">{kind === 'event' ? 'Event' : `Character, by ${searchedBy}`}</span>
        {label}
      </p>
      <SimilarityLane {label} {durationSeconds} {...drawn} {muted} height="2.25rem" bind:seconds />
    </div>
  {/each}
  <p class="hint">
    The curve is each frame's similarity, and the dashed line its threshold. Shaded stretches were
    chosen, and ticks mark the frames sent.
  </p>
</div>

<style>
  .caption {
    font-size: 0.875rem;
  }
  .caption span {
    margin-right: 0.35rem;
  }
</style>
