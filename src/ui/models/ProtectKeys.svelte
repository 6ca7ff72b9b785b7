<script lang="ts">
  import Callout from '../components/Callout.svelte';
  import { listed } from '../wording';
  import { isFramed, keys } from './keys';
  import Passphrase from './Passphrase.svelte';

  const origins = $derived(isFramed ? [] : keys.unprotectedOrigins());
  const [noun, verb, them] = $derived(
    origins.length > 1 ? ['keys', 'are', 'them'] : ['key', 'is', 'it'],
  );
  let isPutOff = $state(false);
  let isProtected = $state(false);

  async function protect(passphrase: string): Promise<void> {
    await keys.protect(passphrase);
    isProtected = true;
  }
</script>

{#if origins.length && !isPutOff}
  <section class="card fields" style:--field-width="26rem" aria-label="Protect your {noun}">
    <Callout tone="warn" title="Protect your remembered {noun}">
      <p>
        Your {noun} for {listed(origins)}
        {verb} stored as plain text, which any other site at {location.host} can read. Put {them} under
        a passphrase, or forget {them}.
      </p>
    </Callout>
    <Passphrase verb="Protect {them}" hint="The one that you chose before." use={protect}>
      <button type="button" class="small" onclick={() => origins.forEach(keys.forget)}>
        Forget {them}
      </button>
      <button type="button" class="small" onclick={() => (isPutOff = true)}>Not now</button>
    </Passphrase>
  </section>
{:else if isProtected}
  <section>
    <Callout tone="good">
      <p class="row spread">
        Protected. A new tab asks for the passphrase when it needs a key.
        <button type="button" class="small" onclick={() => (isProtected = false)}>Close</button>
      </p>
    </Callout>
  </section>
{/if}

<style>
  section {
    align-items: start;
    margin-bottom: 1.5rem;
  }
</style>
