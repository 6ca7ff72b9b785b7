<script lang="ts">
  import RemoveButton from '../components/RemoveButton.svelte';
  import { href, router } from '../router.svelte';
  import CoveragePanel from './CoveragePanel.svelte';
  import type { OpenPack } from './open-pack.svelte';
  import { packLibrary } from './pack-library.svelte';
  import { packSummary } from './pack-summary';
  import PackBrowser from './PackBrowser.svelte';

  const { open }: { open: OpenPack } = $props();

  async function remove(): Promise<void> {
    await packLibrary.remove(open);
    router.go(['packs']);
  }
</script>

<div class="stack loose">
  <header class="row spread">
    <div>
      <h1>{open.pack.title}</h1>
      <p class="muted">{packSummary(open.pack)}</p>
    </div>
    <a class="button primary" href={href(['test', open.id])}>Test a model on this pack</a>
  </header>
  <section class="card" aria-label="Coverage">
    <CoveragePanel {open} questions={open.pack.questions} />
  </section>
  <PackBrowser {open} />
  <div>
    <RemoveButton
      label="Remove this pack"
      consequence="Your own files stay where they are, and the pack's runs keep their questions and answers."
      onremove={remove}
    />
  </div>
</div>
