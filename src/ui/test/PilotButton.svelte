<script lang="ts">
  import { countOf } from '../../reports/format';

  /** With a `size` of 0 the run is too small for a pilot, and no button shows. */
  const { size, disabled, onclick }: { size: number; disabled: boolean; onclick: () => void } =
    $props();
</script>

{#if size}
  <button
    type="button"
    title="Asks a few questions, corrects the forecast by them, and waits. Their answers count."
    {disabled}
    {onclick}
  >
    Pilot {countOf(size, 'question')} first
  </button>
{/if}
