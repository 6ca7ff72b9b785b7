<script lang="ts">
  import { pickedFiles, type GivenFile } from './given-files';

  interface Props {
    label: string;
    pick: 'file' | 'files' | 'folder';
    small?: boolean;
    disabled?: boolean;
    onfiles: (files: GivenFile[]) => void;
  }

  const { label, pick, small, disabled, onfiles }: Props = $props();
  let input: HTMLInputElement;

  function picked(): void {
    const files = pickedFiles(input.files ?? []);
    // Otherwise picking the same file after editing it would not count as a change.
    input.value = '';
    if (files.length) onfiles(files);
  }
</script>

<button class={{ small }} type="button" {disabled} onclick={() => input.click()}>{label}</button>
<input
  bind:this={input}
  type="file"
  hidden
  multiple={pick !== 'file'}
  webkitdirectory={pick === 'folder'}
  onchange={picked}
/>
