<script lang="ts">
  import { untrack } from 'svelte';
  import { fromJson } from '../../settings/value-type';
  import TextField from './TextField.svelte';

  interface Props {
    label: string;
    hint?: string;
    problem?: string;
    /** The text itself while it is no JSON, so that a slip never passes for "empty". */
    value: unknown;
  }

  let { label, hint, problem, value = $bindable() }: Props = $props();
  let text = $state('');

  const read = (typed: string): unknown => (typed.trim() ? fromJson(typed) : undefined);

  $effect.pre(() => {
    if (JSON.stringify(value) === JSON.stringify(read(untrack(() => text)))) return;
    text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  });
</script>

<TextField
  {label}
  hint={problem ?? hint}
  spellcheck="false"
  autocapitalize="off"
  autocomplete="off"
  aria-invalid={!!problem}
  bind:value={() => text, (typed) => (value = read((text = typed)))}
/>
