<script lang="ts" generics="Value extends number | null">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  interface Props extends Pick<HTMLInputAttributes, 'min' | 'max' | 'step' | 'disabled'> {
    label: string;
    hint?: string;
    value: Value;
    /** What leaving it empty means. Without this, a value is required. */
    whenEmpty?: string;
  }

  let { label, hint, value = $bindable(), whenEmpty, min = 1, ...limits }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <input
      type="number"
      bind:value
      required={!whenEmpty}
      placeholder={whenEmpty}
      {min}
      {...limits}
      {...control}
    />
  {/snippet}
</Field>
