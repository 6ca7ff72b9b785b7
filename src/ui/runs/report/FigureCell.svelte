<script lang="ts">
  import { formatInterval, formatValue } from '../../../reports/format';
  import type { Figure } from '../../../reports/types';

  const { figure, href }: { figure: Figure; href: string } = $props();
  const { value, low, high, n, planned, scale } = $derived(figure);
</script>

{#if value === null}
  <span class="muted">{formatValue(figure)}</span>
{:else}
  <a {href}>
    <b>{formatValue(figure)}</b>
    {#if low !== null && high !== null}
      {#if scale === 'percent'}
        <span class="scale">
          <i style:left="{low * 100}%" style:right="{100 - high * 100}%"></i>
          <i class="point" style:left="{value * 100}%"></i>
        </span>
      {/if}
      <span class="hint">{formatInterval(figure)}</span>
    {/if}
    {#if scale !== 'count' && (low !== null || n < planned)}
      <span class="hint">n = {n}{n < planned ? ` of ${planned}` : ''}</span>
    {/if}
  </a>
{/if}

<style>
  a {
    display: inline-grid;
    justify-items: end;
    min-width: 1.5rem;
    min-height: 1.5rem;
    color: inherit;
    line-height: 1.35;
    text-decoration: none;
    white-space: nowrap;
    outline-offset: -1px;
  }
  b {
    font-weight: 600;
  }
  a:hover b {
    color: var(--accent);
    text-decoration: underline;
  }
  .scale {
    position: relative;
    width: 5.5rem;
    height: 4px;
    margin: 0.25rem 4px;
    border-radius: 2px;
    background: var(--line);
  }
  i {
    position: absolute;
    inset-block: 0;
    border-radius: 4px;
    background: color-mix(in srgb, var(--accent) 50%, var(--line));
  }
  .point {
    inset-block: -2px;
    width: 8px;
    translate: -4px;
    background: var(--accent);
  }
</style>
