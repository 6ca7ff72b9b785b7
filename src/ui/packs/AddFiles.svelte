<script lang="ts">
  import DropZone from '../components/DropZone.svelte';
  import type { GivenFile } from '../components/given-files';
  import { counted, listed } from '../wording';
  import type { OpenPack } from './open-pack.svelte';

  const { open, title, hint }: { open: OpenPack; title: string; hint?: string } = $props();
  const OUTCOMES = { new: 'added', changed: 'replaced', same: 'recognised' };
  let outcome = $state('');

  async function take(files: GivenFile[]): Promise<void> {
    outcome = '';
    const matches = await open.take(files);
    outcome = listed(
      Object.entries(OUTCOMES).flatMap(([kind, verb]) => {
        const count = matches.filter((match) => match.kind === kind).length;
        return count ? [`${counted(count, 'file')} ${verb}`] : [];
      }),
    );
  }
</script>

<DropZone {title} {hint} onfiles={take} />
{#if outcome}<p class="hint" role="status">{outcome}.</p>{/if}
