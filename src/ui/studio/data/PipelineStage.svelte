<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fold from '../../components/Fold.svelte';

  interface Props {
    title: string;
    count: number;
    about: string;
    children: Snippet;
  }

  const { title, count, about, children }: Props = $props();
</script>

<section aria-label={title}>
  <Fold summary={count ? `${title} (${count})` : title} needed={false}>
    <div class="stack">
      <p class="hint">{about}</p>
      {@render children()}
    </div>
  </Fold>
</section>

<style>
  section > :global(details > summary) {
    font-size: 1.05rem;
  }
  section :global(li summary) {
    font-weight: 450;
  }
</style>
