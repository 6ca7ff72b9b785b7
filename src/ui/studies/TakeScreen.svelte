<script lang="ts">
  import { messageOf } from '../../base/message-of';
  import type { Sitting } from '../../studies/sitting';
  import type { Study } from '../../studies/study';
  import ErrorNote from '../components/ErrorNote.svelte';
  import LinkProgress from '../components/LinkProgress.svelte';
  import { router } from '../router.svelte';
  import { studyStore } from './study-store';
  import { LiveSitting } from './take/live-sitting.svelte';
  import OpenStudyFile from './take/OpenStudyFile.svelte';
  import { openSelfTest } from './take/self-venue';
  import SelfResult from './take/SelfResult.svelte';
  import SittingView from './take/SittingView.svelte';
  import StrandedCodes from './take/StrandedCodes.svelte';
  import TakeDoor from './take/TakeDoor.svelte';
  import { fileVenue, linkVenue, localVenue } from './take/venue';

  const way = $derived(router.segments[1]);
  // A service that adds its parameters to a link may do so after the route.
  const name = $derived(router.segments[2]?.split('&')[0] ?? '');
  const number = $derived(router.query('n'));
  let tries = $state(0);

  async function open(): Promise<{ live: LiveSitting; study?: Study }> {
    if (way === 'self') return openSelfTest(name);
    const openVenue = way === 'file' ? fileVenue : way === 'here' ? localVenue : linkVenue;
    return { live: await LiveSitting.open(await openVenue(name, number), studyStore) };
  }
</script>

<!-- In a study there is no way out to the rest of the page, where the answers are. -->
{#if way === undefined || way === 'self'}
  <nav class={{ slim: !way }} aria-label="Site"><a href="#/">‹ Throughline home</a></nav>
{/if}
{#if way === undefined}
  <div class="slim"><TakeDoor /></div>
{:else if way === 'file' && !name}
  <!-- The door's own test would show the sample's answers to someone who is about to be asked them. -->
  <div class="stack slim">
    <h1>Open your study file</h1>
    <OpenStudyFile onopened={(id) => router.go(['take', 'file', id])} />
  </div>
{:else}
  {#key `${way} ${name} ${number} ${tries}`}
    {#await open()}
      <div class="slim"><LinkProgress label="Opening the test…" /></div>
    {:then { live, study }}
      {#snippet result(sitting: Sitting)}<SelfResult study={study!} {sitting} />{/snippet}
      <SittingView {live} ending={study && result} />
    {:catch error}
      <div class="stack slim">
        <h1>This test could not be opened</h1>
        <ErrorNote message={messageOf(error)} />
        {#if way === 'file'}
          <OpenStudyFile
            onopened={(id) => (id === name ? tries++ : router.go(['take', way, id]))}
          />
        {:else}
          <div><button onclick={() => tries++}>Try again</button></div>
        {/if}
        {#if way === 'link' || way === 'file'}<StrandedCodes {way} {name} />{/if}
      </div>
    {/await}
  {/key}
{/if}

<style>
  nav {
    margin-bottom: 1rem;
  }
</style>
