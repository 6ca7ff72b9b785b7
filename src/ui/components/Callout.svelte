<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'note' | 'good' | 'warn' | 'bad';
    title?: string;
    children: Snippet;
  }

  const { tone = 'note', title, children }: Props = $props();
</script>

<div class="stack tight inset breaks {tone}" role={tone === 'bad' ? 'alert' : 'status'}>
  {#if title}<strong>{title}</strong>{/if}
  {@render children()}
</div>

<style>
  .good {
    background: var(--good-wash);
  }
  .warn {
    background: var(--warn-wash);
  }
  .bad {
    background: var(--bad-wash);
  }
  .good strong {
    color: var(--good);
  }
  .warn strong {
    color: var(--warn);
  }
  .bad strong {
    color: var(--bad);
  }
</style>
