<script lang="ts" generics="Value">
  import Field from './Field.svelte';

  interface Props {
    label: string;
    hint?: string;
    value: Value;
    options: (readonly [value: Value, label: string])[];
    disabled?: boolean;
  }

  let { label, hint, value = $bindable(), options, disabled }: Props = $props();
</script>

<Field {label} {hint}>
  {#snippet children(control)}
    <select bind:value {disabled} {...control}>
      {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
    </select>
  {/snippet}
</Field>
