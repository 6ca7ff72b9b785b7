<script lang="ts">
  import Empty from '../components/Empty.svelte';
  import { offlineCopy } from '../hosting/offline-copy.svelte';

  // This tab may have been in the middle of fetching the copy, and have stored more of it since.
  void offlineCopy.remove();

  function startAgain(): void {
    history.replaceState(null, '', '#/');
    location.reload();
  }
</script>

<!-- It does not reload by itself, which would store the database and the offline copy again. -->
<svelte:window onhashchange={() => location.reload()} />
<div class="stack" role="status">
  <Empty title="Everything was removed">
    This browser holds nothing of Throughline’s now. You can close this tab.
  </Empty>
  <div class="row centred">
    <button onclick={startAgain} {@attach (button) => button.focus()}>Start again</button>
  </div>
</div>
