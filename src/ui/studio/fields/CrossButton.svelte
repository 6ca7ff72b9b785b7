<script lang="ts">
  const { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button class="small" aria-label={label} title={label} {onclick}>
  <svg viewBox="0 0 10 10" aria-hidden="true"><path d="M1 1l8 8M9 1l-8 8" /></svg>
</button>

<style>
  button {
    flex: none;
    margin-left: auto;
    border-color: transparent;
    background: none;
  }
  svg {
    width: 0.65rem;
    stroke: var(--muted);
    stroke-width: 1.5;
  }
</style>
