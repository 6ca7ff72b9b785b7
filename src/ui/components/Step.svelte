<script lang="ts">
  import type { Snippet } from 'svelte';

  const { number, title, children }: { number: number; title: string; children: Snippet } =
    $props();
</script>

<section class="card stack" aria-label={title}>
  <h2><span aria-hidden="true">{number}</span>{title}</h2>
  {@render children()}
</section>

<style>
  h2 {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  span {
    display: grid;
    place-items: center;
    width: 1.6rem;
    height: 1.6rem;
    border-radius: 50%;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 0.85rem;
  }
</style>
