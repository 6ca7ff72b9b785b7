<script lang="ts">
  import QrCode from '../components/QrCode.svelte';
  import type { LiveClass } from './live-class.svelte';

  const { live, question }: { live: LiveClass; question: number } = $props();
  const joined = $derived(live.room.names.length);
  const count = $derived(
    live.returns.filter(({ answers }) => answers.some((each) => each.question === question)).length,
  );
</script>

<div class="count">
  <div class="stack tight">
    <p role="status"><b>{count}</b> of {joined} answered</p>
    <span class="gauge"><i style:width="{(100 * count) / (joined || 1)}%"></i></span>
  </div>
  {#if live.link}<QrCode text={live.link} label="QR code to join" />{/if}
</div>

<style>
  .count {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7.5rem;
    align-items: center;
    gap: 1.25rem;
  }
  b {
    color: var(--accent);
    font-size: 2.6em;
    line-height: 1;
  }
  @media (prefers-reduced-motion: no-preference) {
    i {
      transition: width 0.25s;
    }
  }
</style>
