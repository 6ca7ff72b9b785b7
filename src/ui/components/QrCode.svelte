<script lang="ts">
  import { encode } from 'uqr';
  import { attempt } from '../attempt';

  const { text, label }: { text: string; label: string } = $props();
  const code = $derived(attempt(() => encode(text, { ecc: 'L', boostEcc: true, border: 4 })).value);
  const squares = $derived(
    code?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
</script>

{#if code}
  <svg role="img" aria-label={label} viewBox="0 0 {code.size} {code.size}">
    <path d={squares?.join('')} />
  </svg>
{:else}
  <p class="hint">This is too long for a QR code. Copy it instead.</p>
{/if}

<style>
  /* Dark on white in either theme, which is what cameras expect. */
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
  }
</style>
