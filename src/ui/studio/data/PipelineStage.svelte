<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    count: number;
    about: string;
    children: Snippet;
  }

  const { title, count, about, children }: Props = $props();
</script>

<section aria-label={title}>
  <details>
    <summary>{count ? `${title} (${count})` : title}</summary>
    <div class="stack">
      <p class="hint">{about}</p>
      {@render children()}
    </div>
  </details>
</section>

<style>
  summary {
    font-size: 1.05rem;
  }
  section :global(li summary) {
    font-weight: 450;
  }
</style>
