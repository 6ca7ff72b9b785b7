<script lang="ts">
  import { formatInterval, formatValue } from '../../../reports/format';
  import type { Figure } from '../../../reports/types';

  /** With room, the interval is also drawn. */
  const { figure, href, roomy }: { figure: Figure; href: string; roomy?: boolean } = $props();
  const { value, low, high, n, planned, scale } = $derived(figure);
</script>

{#if value === null}
  <span class="muted">{formatValue(figure)}</span>
{:else}
  <a {href}>
    <span class="value">
      {#if roomy && scale === 'percent' && low !== null && high !== null}
        <span class="scale">
          <i style:left="{low * 100}%" style:right="{100 - high * 100}%"></i>
          <i class="point" style:left="{value * 100}%"></i>
        </span>
      {/if}
      <b>{formatValue(figure)}</b>
    </span>
    <span class={['hint', { roomy }]}>
      <span>{formatInterval(figure)}</span>
      {#if scale !== 'count' && (low !== null || n < planned)}
        <span>n = {n}{n < planned ? `, ${planned - n} missing` : ''}</span>
      {/if}
    </span>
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
  .hint {
    display: grid;
    justify-items: end;
  }
  .value {
    display: flex;
    align-items: center;
  }
  .scale {
    display: none;
    position: relative;
    width: clamp(6rem, 22vw, 18rem);
    height: 4px;
    border-radius: 2px;
    background: var(--line);
  }
  @media (min-width: 44rem) {
    .scale {
      display: block;
    }
    .scale + b {
      width: 4.75rem;
    }
    .roomy {
      display: flex;
      gap: 0.75rem;
    }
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
