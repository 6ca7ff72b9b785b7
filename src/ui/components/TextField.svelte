<script lang="ts">
  import type { HTMLInputAttributes, HTMLTextareaAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  /** Any other attribute goes to the control. With `rows`, that has several lines. */
  type Props = HTMLInputAttributes &
    HTMLTextareaAttributes & { label: string; hint?: string; value: string };

  let { label, hint, value = $bindable(), ...attributes }: Props = $props();

  /** Text that cannot be changed is there to be copied. */
  function onfocus({
    currentTarget,
  }: {
    currentTarget: HTMLInputElement | HTMLTextAreaElement;
  }): void {
    if (attributes.readonly) currentTarget.select();
  }
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    {#if attributes.rows}
      <textarea bind:value {onfocus} {...attributes} {...control}></textarea>
    {:else}
      <input bind:value {onfocus} {...attributes} {...control} />
    {/if}
  {/snippet}
</Field>
