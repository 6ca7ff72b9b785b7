<script lang="ts" generics="Value">
  interface Props {
    label: string;
    value: Value;
    options: (readonly [value: Value, label: string])[];
  }

  let { label, value = $bindable(), options }: Props = $props();
</script>

<div class="row tight breaks" role="group" aria-label={label}>
  {#each options as [option, text] (option)}
    <button
      type="button"
      class="small"
      aria-pressed={option === value}
      onclick={() => (value = option)}
    >
      {text}
    </button>
  {/each}
</div>

<style>
  button {
    border-color: transparent;
    border-radius: 1rem;
    background: var(--sunken);
  }
  button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
