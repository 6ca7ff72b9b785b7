<script lang="ts">
  import { hosting, type Edit, type Lesson } from '../../../lessons/lesson';
  import { lessonCode } from '../../../lessons/lesson-link';
  import CopyButton from '../../components/CopyButton.svelte';
  import { publicPage } from '../../components/public-page.svelte';
  import PublicPageField from '../../components/PublicPageField.svelte';
  import QrCode from '../../components/QrCode.svelte';
  import TaskForm from '../../components/TaskForm.svelte';
  import { Gradual } from '../../gradual.svelte';
  import { SAMPLE_ID } from '../../packs/sample';
  import { href } from '../../router.svelte';
  import PackAddress from './PackAddress.svelte';

  const { lesson, onedit }: { lesson: Lesson; onedit: (edit: Edit) => void } = $props();
  /** Some mail and chat programs cut a longer link, and a phone cannot read its QR code. */
  const SAFE_CHARACTERS = 2000;
  let checkedPage = $state<string>();
  const code = new Gradual(() => lessonCode(lesson, SAMPLE_ID));
  const packs = $derived(new Map(lesson.items.map(({ pack }) => [pack.id, pack])));
  // The link to an earlier state of the lesson is never on offer.
  const link = $derived.by(() => {
    if (code.isStale || !code.value) return '';
    const route = href(['learn', 'lessons', 'shared'], { code: code.value });
    return new URL(route, checkedPage ?? location.href).href;
  });

  async function usePublicPage(signal: AbortSignal): Promise<void> {
    checkedPage = (await publicPage.check(signal)).href;
  }
</script>

<div class="stack tight">
  <h3>As a link</h3>
  <div class="row">
    <input
      readonly
      aria-label="Link to the lesson"
      value={link}
      onfocus={(event) => event.currentTarget.select()}
    />
    <CopyButton label="Copy" text={link} />
  </div>
  {#if publicPage.isElsewhere && !checkedPage}
    <details>
      <summary class="warning">This link opens only on this computer</summary>
      <TaskForm label="Make the link there" kind="small" work={usePublicPage}>
        <PublicPageField />
      </TaskForm>
    </details>
  {:else if link.length > SAFE_CHARACTERS}
    <p class="hint">This link is long, and some programs will cut it. The file is safer.</p>
  {:else}
    <details>
      <summary>QR code</summary>
      {#if link}<QrCode text={link} label="QR code of the link" />{/if}
    </details>
  {/if}
  {#each [...packs.values()].filter(({ id }) => id !== SAMPLE_ID) as pack (pack.id)}
    <PackAddress {pack} onhosted={(url) => onedit(hosting(pack.id, url))} />
  {/each}
</div>

<style>
  input {
    flex: 1 1 10rem;
  }
  .warning {
    color: var(--warn);
  }
</style>
