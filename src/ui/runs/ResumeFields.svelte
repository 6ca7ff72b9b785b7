<script lang="ts">
  import KeyField from '../models/KeyField.svelte';
  import { keys } from '../models/keys';
  import PriceFields from '../models/PriceFields.svelte';
  import type { ResumeNeeds } from './resume-needs.svelte';

  /** `wasRefused` is true when a server has stopped the work, perhaps over its key. */
  const { needs, wasRefused }: { needs: ResumeNeeds; wasRefused: boolean } = $props();
  let hasLackedKey = $state(false);

  $effect.pre(() => {
    if (needs.lacksKey) hasLackedKey = true;
  });
</script>

{#if needs.servers.length && (hasLackedKey || wasRefused)}
  {#if hasLackedKey}<p>This tab needs the key before it can go on.</p>{/if}
  <div class="fields" style:--field-width="20rem">
    {#each needs.servers as server (server.baseUrl)}
      <div class="stack tight">
        <KeyField provider={server.provider} baseUrl={server.baseUrl} />
        {#if keys.isGone(server.baseUrl) && !keys.isMissing(server)}
          <div>
            <button type="button" class="small" onclick={() => keys.noteUse(server.baseUrl)}>
              It no longer needs a key
            </button>
          </div>
        {/if}
      </div>
    {/each}
  </div>
{/if}
{#each needs.unpriced as { model, typed } (typed)}
  <fieldset class="stack tight">
    <legend class="breaks">The price of {model.model}</legend>
    <p class="muted">
      {typed.price.error ??
        'With it, the rest has a forecast and a cap. Earlier replies keep their unknown cost.'}
    </p>
    <div class="fields"><PriceFields {typed} whenEmpty="Unknown" /></div>
  </fieldset>
{/each}
