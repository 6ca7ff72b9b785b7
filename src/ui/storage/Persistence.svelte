<script lang="ts">
  import {
    persistence,
    requestPersistence,
    type Persistence,
  } from '../../hosts/browser/store/persistence';

  let status = $state<Persistence>();
  let wasRefused = $state(false);
  void persistence().then((found) => (status ??= found));

  async function ask(): Promise<void> {
    status = await requestPersistence();
    wasRefused = status !== 'granted';
  }
</script>

<div class="row spread">
  <p class="grow" style:min-height="1.5em" role="status">
    {#if status === 'granted'}
      <span class="badge good">Protected</span>
      The browser has agreed to keep your work. Clearing this site’s data still removes it.
    {:else if status}
      <span class="badge warn">Not protected</span>
      {#if wasRefused}
        The browser said no. Bookmark this page or allow it in the site’s settings, then ask again.
        Until then, save backups.
      {:else}
        The browser may clear your work when the disk fills, or after a time without a visit.
        {status === 'unsupported' ? 'It cannot be asked not to, so save backups.' : ''}
      {/if}
    {/if}
  </p>
  {#if status === 'not granted'}
    <button type="button" class="small" onclick={ask}>Ask the browser to keep it</button>
  {/if}
</div>
