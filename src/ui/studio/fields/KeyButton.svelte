<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const { label, key, ...rest }: HTMLButtonAttributes & { label: string; key: string } = $props();
</script>

<button aria-keyshortcuts={key} {...rest}>{label} <kbd aria-hidden="true">{key}</kbd></button>

<style>
  button {
    gap: 0.4rem;
    padding-inline: 0.6rem;
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }
</style>
