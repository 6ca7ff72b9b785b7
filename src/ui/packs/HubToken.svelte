<script lang="ts">
  import Lazy from '../components/Lazy.svelte';
  import TextField from '../components/TextField.svelte';
  import { HUB } from '../../pack/remote/address';
</script>

<!-- The keys bring every provider with them, which a lesson's player does not need. -->
<Lazy part={import('../models/keys')}>
  {#snippet children({ keys })}
    <TextField
      label="Hugging Face token"
      hint="It goes only to huggingface.co, and this tab forgets it when it closes."
      type="password"
      autocomplete="off"
      placeholder="hf_…"
      bind:value={
        () => keys.for(HUB)?.secret ?? '',
        (typed) => keys.put({ origin: HUB, secret: typed.trim() })
      }
    />
  {/snippet}
</Lazy>
<p class="hint">
  <a href="{HUB}/settings/tokens" target="_blank" rel="noreferrer">Make a token</a> that may read, and
  paste it here.
</p>
