<script lang="ts">
  import Empty from '../components/Empty.svelte';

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
