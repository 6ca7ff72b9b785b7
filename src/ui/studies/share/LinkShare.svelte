<script lang="ts">
  import { untrack } from 'svelte';
  import { checkLink } from '../../../studies/hosted-study';
  import { packInvitation, writeInvitation } from '../../../studies/invitation';
  import AddressField from '../../components/AddressField.svelte';
  import { tryVideo } from '../../components/media-address';
  import { publicPage } from '../../components/public-page.svelte';
  import PublicPageField from '../../components/PublicPageField.svelte';
  import TaskForm from '../../components/TaskForm.svelte';
  import { comesWithPage } from '../local-media';
  import type { OpenStudy } from '../open-study.svelte';
  import { withChecked } from '../stage/study-media';
  import LinkList from './LinkList.svelte';
  import { takeLink } from './take-link';

  const { open }: { open: OpenStudy } = $props();
  const isBuiltIn = $derived(comesWithPage(open.study));
  let address = $state(untrack(() => open.study.packAddress ?? ''));
  let checked = $state.raw<{ page: URL; segment: string }>();

  async function check(signal: AbortSignal, onProgress: (done: number) => void): Promise<void> {
    const page = await publicPage.check(signal);
    const hosted = isBuiltIn ? null : address.trim();
    const segment = await writeInvitation(packInvitation(open.study, hosted));
    const lengthOf = (source: Blob | URL, isCopied: boolean): Promise<number> =>
      isCopied
        ? withChecked(source, ({ info }) => info.durationSeconds, signal)
        : tryVideo(source, signal);
    await checkLink(segment, page, { fetch, signal, tryVideo: lengthOf }, onProgress);
    if (hosted) await open.update({ packAddress: hosted });
    checked = { page, segment };
  }
</script>

<p class="muted">
  A link holds no answers, but each participant’s page fetches the whole pack, and its answers with
  it. Where that matters, publish the study or send a study file.
</p>
{#if checked}
  {const { page, segment } = $derived(checked)}
  <LinkList study={open.study} linkFor={(number) => takeLink(page, segment, number)} />
  {#if !isBuiltIn || publicPage.isElsewhere}
    <div>
      <button class="small" onclick={() => (checked = undefined)}>Change the address</button>
    </div>
  {/if}
{:else}
  <TaskForm
    label="Check and make the link"
    kind="primary"
    doing="Trying it as a participant…"
    work={check}
  >
    <PublicPageField />
    {#if !isBuiltIn}
      <AddressField
        label="Address of the hosted pack"
        hint="The same pack’s folder, table or zip, on a host that anyone may read, such as GitHub Pages."
        bind:value={address}
      />
    {/if}
  </TaskForm>
{/if}
