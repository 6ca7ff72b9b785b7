<script lang="ts">
  import { isPresenting, startPresenting } from './presenting';
</script>

{#if !isPresenting()}<button class="small" onclick={startPresenting}>Present</button>{/if}
