<script lang="ts">
  import { clockTime } from '../../../methods/clock-time';
  import type { Evidence, TimeSpan } from '../../../pack/types';
  import type { OpenProject } from '../project/open-project.svelte';
  import TimeField from './TimeField.svelte';

  interface Props {
    open: OpenProject;
    span: Evidence;
    ontimes: (span: TimeSpan) => void;
  }

  const { open, span, ontimes }: Props = $props();
  const { video, startSeconds, endSeconds } = $derived(span);
  const lastSeconds = $derived(Math.max(endSeconds, open.footage.durationOf(video) ?? Infinity));
</script>

<span class="times">
  <button
    class="small"
    aria-label="Go to {clockTime(startSeconds, 1)}"
    onclick={() => open.viewer.reveal(video, startSeconds)}
  >
    <svg viewBox="0 0 10 10" aria-hidden="true"><path d="M1 0l8 5-8 5z" /></svg>
  </button>
  <TimeField
    label="Start"
    seconds={startSeconds}
    fits={(time) => time <= endSeconds}
    ontime={(time) => ontimes({ startSeconds: time, endSeconds })}
  />
  <TimeField
    label="End"
    seconds={endSeconds}
    fits={(time) => time >= startSeconds && time <= lastSeconds}
    ontime={(time) => ontimes({ startSeconds, endSeconds: time })}
  />
</span>

<style>
  .times {
    display: inline-flex;
    gap: 0.25rem;
  }
  svg {
    width: 0.6rem;
    fill: var(--accent);
  }
</style>
