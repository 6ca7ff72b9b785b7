<script lang="ts">
  import { untrack } from 'svelte';
  import type { NamedBlob } from '../../../authoring/publish/pack-files';
  import { pageAddress } from '../../../studies/hosted-study';
  import { checkPublished } from '../../../studies/published-study';
  import AddressField from '../../components/AddressField.svelte';
  import TaskForm from '../../components/TaskForm.svelte';
  import type { OpenStudy } from '../open-study.svelte';
  import LinkList from './LinkList.svelte';
  import SaveCopies from './SaveCopies.svelte';

  const { open }: { open: OpenStudy } = $props();
  const { study, paper } = $derived(open);
  let isSaved = $state(false);
  let address = $state(untrack(() => study.siteAddress ?? ''));
  let site = $state.raw<{ folder: URL; isChecked: boolean }>();

  async function page(): Promise<NamedBlob[]> {
    const { default: texts } = await import('virtual:published-page');
    return Object.entries(texts).map(([path, text]) => ({ path, blob: new Blob([text]) }));
  }

  async function check(signal: AbortSignal): Promise<void> {
    const folder = pageAddress(address);
    const isChecked = await checkPublished(folder, paper, { fetch, signal });
    await open.update({ siteAddress: folder.href });
    site = { folder, isChecked };
  }
</script>

<p class="muted">
  A small website of its own, with phone-sized copies of the videos and
  {study.rating ? 'no model’s name' : 'no answers'}. Unzip it, and put the folder on any web host,
  such as GitHub Pages or your university’s. Whoever has its address can watch the videos.
</p>
<SaveCopies
  {study}
  {page}
  label="Publish"
  ending="-site.zip"
  primary={!isSaved && !study.siteAddress}
  onsaved={() => (isSaved = true)}
/>
{#if site}
  {const { folder, isChecked } = $derived(site)}
  <LinkList
    {study}
    {isChecked}
    linkFor={(number) => folder.href + (number ? `?n=${number}` : '')}
  />
  <div><button class="small" onclick={() => (site = undefined)}>Change the address</button></div>
{:else}
  <TaskForm
    label="Get the links"
    kind={{ primary: isSaved }}
    doing="Looking for its files…"
    work={check}
    stopsOnLeaving
  >
    <AddressField
      label="Address of the folder"
      hint="Once you have uploaded it."
      bind:value={address}
    />
  </TaskForm>
{/if}
