<script lang="ts">
  import Progress from '../components/Progress.svelte';
  import { packLibrary } from './pack-library.svelte';

  const fraction = $derived(packLibrary.sampleFraction);
</script>

<Progress label="{fraction === undefined ? 'Opening' : 'Downloading'} the sample…" {fraction} />
