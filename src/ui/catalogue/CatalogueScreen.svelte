<script lang="ts">
  import { catalogue, describeSize } from '../../benchmarks/list';
  import PageHead from '../components/PageHead.svelte';
  import { href, router } from '../router.svelte';
  import EntryPage from './EntryPage.svelte';
  import { openedFrom } from './opened';

  const listings = catalogue();
  const chosen = $derived(listings.find(({ id }) => id === router.segments[1]));
</script>

{#if chosen}
  {#key chosen}<EntryPage listing={chosen} />{/key}
{:else}
  <div class="stack loose narrow">
    <PageHead title="Published benchmarks">
      Choose one, and how many of its questions to ask. Only their videos are fetched.
    </PageHead>
    <ul class="fields plain-list" style:--field-width="19rem">
      {#each listings as listing (listing.id)}
        {const { id, title, source, entry } = $derived(listing)}
        <li class="card">
          <div class="row spread">
            <h2><a href={href(['catalogue', id])}>{title}</a></h2>
            {#if openedFrom(listing)}
              <span class="badge good">In your library</span>
            {:else if source.gated}
              <span class="badge">Needs a token</span>
            {/if}
          </div>
          <p>{entry.about}</p>
          <p class="hint">{describeSize(entry)}</p>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  li {
    position: relative;
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 0.45rem;
  }
  li:hover {
    border-color: var(--accent);
  }
  a {
    text-decoration: none;
  }
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
</style>
