<script lang="ts">
  import { countOf } from '../../base/wording';
  import DropZone from '../components/DropZone.svelte';
  import PageHead from '../components/PageHead.svelte';
  import { href, router } from '../router.svelte';
  import { dateAndTime } from '../wording';
  import LeftReturns from './collect/LeftReturns.svelte';
  import { OpenStudy } from './open-study.svelte';
  import { studyStore } from './study-store';

  async function open(file: File): Promise<void> {
    const { id, receipts } = await OpenStudy.import(file);
    const lost = receipts.filter(({ outcome }) => outcome === 'damaged' || outcome === 'foreign');
    if (!lost.length) return router.go(['studies', id, 'collect']);
    studies = studyStore.list();
    const causes = lost.map(({ where, message }) => `${where}: ${message}`);
    throw new Error(`The study was added, without these returns. ${causes.join(' ')}`);
  }

  let studies = $state.raw(studyStore.list());
</script>

<div class="stack loose narrow">
  <PageHead title="Studies">
    See people beside models on the very same questions. It needs no server and no account.
  </PageHead>
  <div class="row">
    <a class="button primary" href="#/studies/new">Set up a human baseline</a>
    <a class="button" href="#/class">Start a class</a>
    <a class="button" href="#/studies/rate">Have open answers rated</a>
    <a class="button" href="#/take">Take a test</a>
  </div>
  {#await studies then all}
    {#if all.length}
      <ul class="card plain-list ruled">
        {#each all as { design: { id, title }, pack, rating, quiz, createdAtMs } (id)}
          {const kind = $derived(rating ? 'Ratings' : quiz ? 'Live quiz' : 'Human baseline')}
          <li>
            <h2><a href={href(['studies', id])}>{title}</a></h2>
            <p class="hint">
              {kind} · {pack.title} · {dateAndTime(createdAtMs)}
              {#await studyStore.returns(id) then { length }}· {countOf(length, 'return')}{/await}
            </p>
          </li>
        {/each}
      </ul>
    {/if}
  {/await}
  <LeftReturns />
  <DropZone
    single
    title="Open an organiser’s file"
    opens={['organiser']}
    hint="To score a study that was set up in another browser."
    onfiles={([given]) => open(given!.file)}
  />
</div>
