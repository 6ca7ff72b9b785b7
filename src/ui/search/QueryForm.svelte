<script lang="ts">
  import type { FileLocation } from '../../pack/files';
  import type { Character } from '../../pack/types';
  import Field from '../components/Field.svelte';
  import type { GivenFile } from '../components/given-files';
  import { showing } from '../components/media-address';
  import PickButton from '../components/PickButton.svelte';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import type { Sought } from './video-search.svelte';

  interface Props {
    open: OpenPack;
    characters: Character[];
    disabled: boolean;
    text: string;
    onsearch: (sought: Sought) => void;
  }

  let { open, characters, disabled, text = $bindable(), onsearch }: Props = $props();

  function byText(event: SubmitEvent): void {
    event.preventDefault();
    const label = text.trim();
    if (label) onsearch({ label, query: { kind: 'text', text: label } });
  }

  function byPortrait(label: string, image: FileLocation, file?: File): void {
    onsearch({ label, query: { kind: 'portrait', image }, file });
  }

  function byFile([given]: GivenFile[]): void {
    const { file } = given!;
    byPortrait(file.name, { source: file.name, size: file.size }, file);
  }
</script>

<form role="search" onsubmit={byText}>
  <Field label="Describe what is in the picture">
    {#snippet children(control)}
      <div class="trailing">
        <input
          type="search"
          required
          placeholder="a woman opens a door"
          bind:value={text}
          {...control}
        />
        <button class="primary" {disabled}>Search</button>
      </div>
    {/snippet}
  </Field>
</form>

<fieldset {disabled}>
  <legend>Or find a person</legend>
  <div class="row">
    {#each characters as { name, portrait }, at (at)}
      {#if portrait}
        <button type="button" class="person" onclick={() => byPortrait(name, portrait)}>
          {#await open.fileAt(portrait) then image}
            <img alt="" {@attach showing(image)} />
          {:catch}
            <!-- The search says why the file cannot be read. -->
          {/await}
          {name}
        </button>
      {/if}
    {/each}
    <PickButton label="Choose a portrait" pick="file" onfiles={byFile} />
  </div>
</fieldset>

<style>
  .person {
    gap: 0.5rem;
    padding: 0.2rem 0.75rem 0.2rem 0.25rem;
  }
  img {
    width: 1.85rem;
    height: 1.85rem;
    border-radius: 4px;
    object-fit: cover;
  }
</style>
