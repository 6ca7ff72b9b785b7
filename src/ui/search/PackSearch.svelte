<script lang="ts">
  import { untrack } from 'svelte';
  import type { PackVideo } from '../../pack/types';
  import { searchModels } from '../../retrieval/models';
  import {
    defaultRetrieval,
    languageOfQuery,
    retrievalProblem,
    withChange,
  } from '../../retrieval/settings';
  import type { RetrievalSettings } from '../../retrieval/types';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { kept } from '../kept';
  import AskForFiles from '../packs/AskForFiles.svelte';
  import type { OpenPack } from '../packs/open-pack.svelte';
  import PackPlayer from '../player/PackPlayer.svelte';
  import { router } from '../router.svelte';
  import AdapterPanel from './AdapterPanel.svelte';
  import { additions } from './additions.svelte';
  import Matches from './Matches.svelte';
  import ModelDownloads from './ModelDownloads.svelte';
  import OwnModels from './OwnModels.svelte';
  import QueryForm from './QueryForm.svelte';
  import RetrievalFields from './RetrievalFields.svelte';
  import SimilarityLane from './SimilarityLane.svelte';
  import { isStored } from './stored-encoders';
  import { VideoSearch, type Sought } from './video-search.svelte';

  const { open, video }: { open: OpenPack; video: PackVideo } = $props();
  const search = new VideoSearch(untrack(() => open));
  untrack(() => open.check());
  const id = $derived(video.id);
  const probe = $derived(open.probes.get(id));
  const isReady = $derived(probe?.kind === 'ok' && !open.filesToAskFor([video]).length);
  const characters = $derived(
    open.pack.series.find(({ episodes }) => episodes.includes(id))?.characters ?? [],
  );
  const result = $derived(search.result?.video === id ? search.result : undefined);

  const lastChosen = kept<RetrievalSettings>('sessionStorage', 'throughline search settings');
  let text = $state(router.query('text') ?? '');
  let chosen = $state.raw(stillUsable(lastChosen.read()));
  const language = $derived(text.trim() ? languageOfQuery(text) : open.pack.language);
  const settings = $derived(chosen ?? defaultRetrieval(language));
  let seconds = $state(0);

  let latest: Sought | undefined;

  /** Its model or adapter may have been removed since. */
  function stillUsable(last?: RetrievalSettings): RetrievalSettings | undefined {
    if (!last || !searchModels(additions.models).some(({ id }) => id === last.model)) return;
    const adapter = additions.adapters.find(({ id }) => id === last.adapter)?.id;
    return withChange(last, { adapter });
  }

  function choose(next: RetrievalSettings): void {
    chosen = next;
    if (retrievalProblem(next)) return;
    lastChosen.write(next);
    void searchAgain();
  }

  function find(sought: Sought): void {
    const { query, file, label } = (latest = sought);
    const named = query.kind === 'text' ? { text: label } : { character: file ? undefined : label };
    router.go(['search', open.id], { video: id, ...named });
    void search.run(video, sought, settings);
  }

  function soughtInAddress(): Sought | undefined {
    const person = characters.find(({ name }) => name === router.query('character'));
    if (person?.portrait) {
      return { label: person.name, query: { kind: 'portrait', image: person.portrait } };
    }
    const label = router.query('text')?.trim();
    return label ? { label, query: { kind: 'text', text: label } } : undefined;
  }

  /** After a reload or a change of settings. Only a click on a search starts a download. */
  async function searchAgain(): Promise<void> {
    search.clear();
    if (latest && (await isStored(settings.model)) && latest)
      await search.run(video, latest, settings);
  }

  $effect(() => {
    void id;
    seconds = 0;
    if (!isReady) return;
    untrack(() => {
      latest = soughtInAddress();
      void searchAgain();
    });
    return () => {
      latest = undefined;
      search.clear();
    };
  });
</script>

<AskForFiles {open} videos={[video]} />
<div class="beside-video">
  <div class="stack tight">
    <PackPlayer {open} {video} cues={video.subtitles?.cues ?? []} bind:seconds />
    {#if result && probe?.info}
      <div class="similarity hint">
        <span aria-hidden="true">Similarity</span>
        <SimilarityLane
          label={result.sought.label}
          durationSeconds={probe.info.durationSeconds}
          curve={result.found}
          threshold={result.found.threshold}
          spans={result.found.spans}
          height="5rem"
          bind:seconds
        />
      </div>
    {/if}
  </div>

  <div class="stack">
    <QueryForm {open} {characters} disabled={!isReady} bind:text onsearch={find} />
    {#if !search.task.busy}<ModelDownloads model={settings.model} />{/if}
    <TaskStatus task={search.task} />
    <div class="stack tight" role="status">
      {#if result && probe?.info}
        <Matches
          {open}
          {video}
          info={probe.info}
          label={result.sought.label}
          found={result.found}
          bind:seconds
        />
      {/if}
    </div>
  </div>
</div>

<div class="card ruled">
  <details>
    <summary>Retrieval settings</summary>
    <RetrievalFields bind:settings={() => settings, choose} {language} downloads={false} />
  </details>
  <details>
    <summary>Train on this pack's spans</summary>
    <AdapterPanel {open} bind:settings={() => settings, choose} />
  </details>
  <details>
    <summary>Use your own model</summary>
    <OwnModels bind:settings={() => settings, choose} />
  </details>
</div>

<style>
  /* The columns of the player's timeline, so that both share one time axis. */
  .similarity {
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr);
    column-gap: 0.5rem;
  }
</style>
