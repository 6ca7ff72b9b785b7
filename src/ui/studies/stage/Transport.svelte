<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    playing: boolean;
    value: number;
    min?: number;
    max: number;
    /** The position in words. */
    position: string;
    ontoggle: () => void;
    onseek: (value: number) => void;
    children?: Snippet;
  }

  const { playing, value, min = 0, max, position, ontoggle, onseek, children }: Props = $props();
</script>

<div class="row">
  <button type="button" class="toggle" data-repeats onclick={ontoggle}>
    {playing ? 'Pause' : 'Play'}
  </button>
  <input
    type="range"
    aria-label="Position"
    aria-valuetext={position}
    {min}
    {max}
    bind:value={() => value, onseek}
  />
  <span class="hint" aria-hidden="true">{position}</span>
  {@render children?.()}
</div>

<style>
  .toggle {
    width: 4.75em;
  }
  input {
    flex: 1 1 5rem;
    height: 2rem;
    accent-color: var(--accent);
  }
</style>
