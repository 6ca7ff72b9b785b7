<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    children?: Snippet;
    actions?: Snippet;
  }

  const { title, children, actions }: Props = $props();
</script>

<header class="stack tight">
  <div class="row spread">
    <h1>{title}</h1>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </div>
  {#if children}<p class="muted">{@render children()}</p>{/if}
</header>

<style>
  p {
    text-wrap: pretty;
  }
</style>
