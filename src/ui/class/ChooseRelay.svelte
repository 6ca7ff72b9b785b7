<script lang="ts">
  import { PUBLIC_RELAY, relayAddress } from '../../studies/live/link';
  import { attempt } from '../attempt';
  import { publicPage } from '../components/public-page.svelte';
  import PublicPageField from '../components/PublicPageField.svelte';
  import TaskForm from '../components/TaskForm.svelte';
  import TextField from '../components/TextField.svelte';
  import type { LiveClass } from './live-class.svelte';

  const { live }: { live: LiveClass } = $props();
  const STORAGE_KEY = 'throughline.relay';
  let typed = $state(localStorage.getItem(STORAGE_KEY) ?? PUBLIC_RELAY);
  const isPublic = $derived(typed.trim() === PUBLIC_RELAY);

  async function use(signal: AbortSignal): Promise<void> {
    const page = await publicPage.check(signal);
    const relay = relayAddress(typed, page);
    attempt(() => localStorage.setItem(STORAGE_KEY, typed));
    live.choose({ kind: 'relay', page: page.href, relay });
  }
</script>

{#snippet form()}
  <TaskForm label="Use this relay" kind="primary" work={use}>
    <p>
      A relay passes the answers from the phones to this page. They are encrypted, so it learns only
      who is connected, and when.
    </p>
    <PublicPageField />
    <TextField
      label="Relay"
      hint={isPublic
        ? 'Eclipse Mosquitto’s free test server. It may be down, and is untried with Throughline.'
        : `Any MQTT broker with WebSockets. The public one is ${PUBLIC_RELAY}.`}
      inputmode="url"
      spellcheck="false"
      required
      bind:value={typed}
    />
  </TaskForm>
{/snippet}

<div class="stack slim fills">
  <h2 class="headline">Let phones join</h2>
  {#if publicPage.isElsewhere}
    <p>
      Phones cannot reach this computer yet. Stop Throughline with <kbd>Ctrl-C</kbd>, and start it
      like this. This page then goes on by itself, and needs no internet.
    </p>
    <pre>npm start -- --share</pre>
    <details>
      <summary>Or use a hosted copy and a relay</summary>
      {@render form()}
    </details>
  {:else}
    {@render form()}
  {/if}
  <div class="row">
    <button class="small" onclick={() => live.useCodes()}>Use codes instead</button>
    <span class="hint">Each phone ends with a code, which you paste in afterwards.</span>
  </div>
</div>

<style>
  pre {
    font-size: 1rem;
  }
</style>
