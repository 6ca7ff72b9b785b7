<script lang="ts" generics="Value extends number | null">
  import { untrack } from 'svelte';
  import TextField from './TextField.svelte';
  import { typedNumber } from './typed-number';

  interface Props {
    label: string;
    hint?: string;
    /** NaN while the text is not a number that fits, so that a slip never passes for "empty". */
    value: Value;
    /** What leaving it empty means, which gives null. Without this, a value is required. */
    whenEmpty?: string;
    min?: number;
    decimals?: boolean;
  }

  let { label, hint, value = $bindable(), whenEmpty, min = 1, decimals = false }: Props = $props();
  let text = $state('');
  const error = $derived(
    Number.isNaN(value) ? `Type a ${decimals ? '' : 'whole '}number, ${min} or more.` : '',
  );

  function read(typed: string): Value {
    if (whenEmpty && !typed.trim()) return null as Value;
    const number = typedNumber(typed, !decimals);
    return (number >= min ? number : NaN) as Value;
  }

  $effect.pre(() => {
    if (!Object.is(value, read(untrack(() => text))))
      text = String(value ?? '').replace('NaN', '?');
  });
</script>

<!-- The browser's number field drops a comma, so that 0,50 becomes 50, and takes 1-2 for empty. -->
<TextField
  {label}
  hint={error || hint}
  inputmode={decimals ? 'decimal' : 'numeric'}
  autocomplete="off"
  placeholder={whenEmpty}
  aria-invalid={!!error}
  bind:value={() => text, (typed) => (value = read((text = typed)))}
  {@attach (input: HTMLInputElement | HTMLTextAreaElement) => input.setCustomValidity(error)}
/>
