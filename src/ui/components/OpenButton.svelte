<!-- A `PickButton` whose files take a while to read, and may be refused. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { Task } from '../task.svelte';
  import ErrorNote from './ErrorNote.svelte';
  import type { GivenFile } from './given-files';
  import PickButton from './PickButton.svelte';

  interface Props extends Omit<ComponentProps<typeof PickButton>, 'onfiles'> {
    /** May reject, with a message for the person. */
    onfiles: (files: GivenFile[]) => Promise<unknown>;
  }

  const { label, disabled, onfiles, ...rest }: Props = $props();
  const opening = new Task();
</script>

<PickButton
  {...rest}
  label={opening.busy ? 'Opening…' : label}
  disabled={disabled || opening.busy}
  onfiles={(files) => opening.run(() => onfiles(files))}
/>
{#if opening.error}<div><ErrorNote message={opening.error} /></div>{/if}

<style>
  /* In a row of buttons, under them all. */
  div {
    flex-basis: 100%;
    order: 1;
    text-align: left;
  }
</style>
