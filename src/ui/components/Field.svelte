<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    /** Renders the control, and spreads the given attributes on it. */
    children: Snippet<[{ id: string; 'aria-describedby'?: string }]>;
  }

  const { label, hint, children }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  {@render children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
  {#if hint}<p class="hint" id="{id}-hint">{hint}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.25rem;
  }
  label {
    font-weight: 550;
  }
</style>
