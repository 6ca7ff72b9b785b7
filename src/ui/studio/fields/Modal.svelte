<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  const id = $props.id();

  /** A dialog that is removed while open does not give the focus back by itself. */
  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => opener?.focus();
  }
</script>

<dialog class="card" aria-labelledby={id} {onclose} {@attach show}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(46rem, 100vw - 1rem);
    max-width: none;
  }
</style>
