<script lang="ts">
  import { messageOf } from '../base/message-of';
  import Callout from './components/Callout.svelte';
  import Empty from './components/Empty.svelte';
  import { droppedFiles } from './components/given-files';
  import HomeScreen from './home/HomeScreen.svelte';
  import { canStore } from './hosting/browser-features';
  import MissingFeatures from './hosting/MissingFeatures.svelte';
  import UpdateNotice from './hosting/UpdateNotice.svelte';
  import Menu from './Menu.svelte';
  import PlainKeysNotice from './models/PlainKeysNotice.svelte';
  import FileNotice from './own-files/FileNotice.svelte';
  import { passedOn } from './own-files/passed-on.svelte';
  import { router } from './router.svelte';
  import FullStorageNote from './runs/FullStorageNote.svelte';
  import { SCREENS } from './screens';
  import { storageState } from './storage-state.svelte';
  import Removed from './storage/Removed.svelte';

  const section = $derived(router.segments[0]);
  const screen = $derived(SCREENS.get(section ?? ''));
  let main: HTMLElement;
  let shownPath = router.path;

  $effect(() => {
    if (router.path === shownPath) return;
    shownPath = router.path;
    // The keyboard stays on a link that steps through questions, and in a field that is being typed in.
    if (document.activeElement?.matches('a[rel=next], a[rel=prev], textarea, :read-write')) return;
    // A new screen starts at its top, for the keyboard and screen readers too.
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  });

  /** A file dropped beside a drop zone would replace the page, and end any run. */
  const keepPage = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  };

  async function openDropped(event: DragEvent): Promise<void> {
    // A zone has taken it, or a participant is in the middle of a test.
    const isTaken = event.defaultPrevented || (screen?.alone && router.segments.length > 2);
    keepPage(event);
    const files = isTaken ? [] : await droppedFiles(event.dataTransfer!);
    if (files.length) await passedOn.divert(files);
  }
</script>

<svelte:head><title>{screen ? `${screen.title} · ` : ''}Throughline</title></svelte:head>
<svelte:window ondragover={keepPage} ondrop={openDropped} />

{#snippet failure(error: unknown)}
  <Callout tone="bad" title="This screen could not be shown">
    <p>{messageOf(error)}</p>
    <p>Nothing that you saved is affected. Check your connection, then reload.</p>
    <div><button onclick={() => location.reload()}>Reload</button></div>
  </Callout>
{/snippet}

{#if !screen?.alone}<Menu {section} />{/if}
<main class="page-width" bind:this={main} tabindex="-1">
  <FullStorageNote />
  {#if !screen?.alone}<PlainKeysNotice />{/if}
  {#if storageState.waitsForOlderTab}
    <Empty title="Waiting for another tab">
      An older version of Throughline is open in another tab. Let any run there finish, then close
      or reload that tab. This one goes on by itself.
    </Empty>
  {/if}
  {#if storageState.isRemoved}
    <Removed />
  {:else if section === undefined}
    <HomeScreen />
  {:else if !screen}
    <Empty title="There is no such page"><a href="#/">Go to the home page</a></Empty>
  {:else if !isSecureContext}
    <Empty title="This page needs a secure address">
      Browsers decode video only for pages at https:// or on localhost. Open it at such an address.
    </Empty>
  {:else if !canStore()}
    <Empty title="This page needs to store data">
      It keeps your videos and answers in this browser, which now refuses that. Allow this site to
      store data, or leave private browsing or Lockdown Mode. Then reload.
    </Empty>
  {:else}
    <MissingFeatures />
    {#key screen}
      {#await screen.load() then { default: Screen }}
        <svelte:boundary failed={failure} onerror={(error) => reportError(error)}>
          <Screen />
        </svelte:boundary>
      {:catch error}
        {@render failure(error)}
      {/await}
    {/key}
  {/if}
</main>
<FileNotice />
<!-- A participant is not disturbed, and has the new version at the next visit. -->
{#if !screen?.alone}<UpdateNotice />{/if}
