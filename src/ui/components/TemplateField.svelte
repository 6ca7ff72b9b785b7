<script lang="ts">
  import { untrack } from 'svelte';
  import { decodeText } from '../../formats/decode-text';
  import { tidied } from '../../settings/value-type';
  import type { GivenFile } from './given-files';
  import OpenButton from './OpenButton.svelte';
  import SelectField from './SelectField.svelte';
  import TextField from './TextField.svelte';

  interface Props {
    label: string;
    hint?: string;
    problem?: string;
    /** The ready-made ones. Any other value is the person's own text. */
    choices: [value: string | undefined, label: string][];
    example: string;
    value: string | undefined;
  }

  let { label, hint, problem, choices, example, value = $bindable() }: Props = $props();
  /** An option's value must turn into text, and no template is this one. */
  const OWN = '\0';
  const MOST_FILE_BYTES = 100_000;
  const isOwn = $derived(!choices.some(([choice]) => choice === value));
  // It outlasts a look at a ready-made one.
  let text = $state(untrack(() => example));

  function write(typed: string): void {
    text = typed;
    value = tidied(typed);
  }

  async function open([given]: GivenFile[]): Promise<void> {
    const { file } = given!;
    if (file.size > MOST_FILE_BYTES) throw new Error(`${file.name} is too large.`);
    write(await decodeText(new Uint8Array(await file.arrayBuffer())));
  }

  $effect.pre(() => {
    if (isOwn && value !== tidied(untrack(() => text))) text = value!;
  });
</script>

<SelectField
  {label}
  options={[...choices, [OWN, 'My own']] as [string | undefined, string][]}
  bind:value={
    () => (isOwn ? OWN : value), (chosen) => (chosen === OWN ? write(text) : (value = chosen))
  }
/>
{#if isOwn}
  <div class="stack tight" style:grid-column="1 / -1">
    <TextField
      label="Your {label.toLowerCase()}"
      hint={problem ?? hint}
      rows={7}
      aria-invalid={!!problem}
      bind:value={() => text, write}
    />
    <div class="row"><OpenButton label="Open a text file" pick="file" small onfiles={open} /></div>
  </div>
{/if}
