<script lang="ts">
  interface Props {
    label: string;
    /** From 0 to 1. Absent while the amount of work is unknown. */
    fraction?: number;
    oncancel?: () => void;
  }

  const { label, fraction, oncancel }: Props = $props();
</script>

<div class="row">
  <div class="stack tight fill">
    <span aria-hidden="true">{label}</span>
    <div
      class="gauge"
      role="progressbar"
      aria-label={label}
      aria-valuenow={fraction === undefined ? undefined : Math.floor(fraction * 100)}
    >
      <div
        class={{ unknown: fraction === undefined }}
        style:width="{(fraction ?? 0.3) * 100}%"
      ></div>
    </div>
  </div>
  {#if oncancel}<button type="button" class="small" onclick={oncancel}>Cancel</button>{/if}
</div>

<style>
  @media (prefers-reduced-motion: no-preference) {
    .gauge div {
      transition: width 0.25s;
    }
    .unknown {
      animation: sweep 1.3s ease-in-out infinite alternate;
    }
  }
  @keyframes sweep {
    to {
      translate: 233%;
    }
  }
</style>
