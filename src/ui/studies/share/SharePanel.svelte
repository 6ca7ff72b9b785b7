<script lang="ts">
  import { untrack } from 'svelte';
  import { benchmarkOf } from '../../../benchmarks/list';
  import { needsVideo } from '../../../studies/conditions';
  import { STUDY_FILE_ENDING } from '../../../studies/study-file';
  import { publicPage } from '../../components/public-page.svelte';
  import { SAMPLE_NAME } from '../../packs/sample';
  import { href } from '../../router.svelte';
  import ForecastFacts from '../ForecastFacts.svelte';
  import { comesWithPage } from '../local-media';
  import type { OpenStudy } from '../open-study.svelte';
  import HandInSettings from './HandInSettings.svelte';
  import LinkShare from './LinkShare.svelte';
  import Publish from './Publish.svelte';
  import SaveCopies from './SaveCopies.svelte';
  import StudyVideos from './StudyVideos.svelte';

  const { open }: { open: OpenStudy } = $props();
  const FILE_ROUTE = href(['take', 'file']);
  const { study, paper, id } = $derived(open);
  const isPublic = $derived(
    study.pack.id.startsWith(SAMPLE_NAME) ||
      comesWithPage(study) ||
      benchmarkOf(study.pack) ||
      study.pack.origins ||
      study.packAddress,
  );
  /** What was made with other settings is not offered again. */
  const handIn = $derived(JSON.stringify(study.design.handIn));
  const offersLink = $derived(!study.rating && !study.quiz);
  // The simpler way comes first, and stays there.
  const linkLeads = untrack(
    () => offersLink && (study.packAddress || (comesWithPage(study) && !publicPage.isElsewhere)),
  );
</script>

{#snippet together()}
  <section class="card stack" aria-label="Watch together">
    <h2>Watch together</h2>
    <p class="muted">
      The videos play on your projector. Phones join by a QR code, and their answers arrive as they
      are given.
    </p>
    <div>
      <a class={['button', { primary: study.quiz }]} href={href(['studies', id, 'projector'])}>
        Open projector mode
      </a>
    </div>
  </section>
{/snippet}

{#if study.quiz}{@render together()}{/if}
<section class="card stack" aria-label="What to expect">
  <ForecastFacts {paper} participants={study.plannedParticipants} />
  {#each study.notes as note (note)}<p class="muted">{note}</p>{/each}
  <p class="muted">
    Only this browser can score the returns, until you save the organiser’s file. That file holds
    the answers, so keep it from participants.
  </p>
  {#if isPublic && !study.rating}
    <p class="muted">
      This pack is public, answers included. Participants are shown none of them, but however you
      share it, someone who looks for the pack can find them.
    </p>
  {/if}
</section>
<section class="card stack" aria-label="How answers come back">
  <h2>How answers come back</h2>
  <HandInSettings {open} />
</section>
{#if study.design.conditions.some(needsVideo)}
  <StudyVideos {study} />
{/if}
{#key handIn}
  {#if linkLeads}
    <section class="card stack" aria-label="Send a link">
      <h2>Send a link</h2>
      <LinkShare {open} />
    </section>
  {/if}
  <section class="card stack" aria-label="Publish a folder">
    <h2>Publish a folder</h2>
    <Publish {open} />
    {#if !linkLeads && offersLink}
      <details>
        <summary>Or link to a hosted {comesWithPage(study) ? 'Throughline' : 'pack'}</summary>
        <div class="stack"><LinkShare {open} /></div>
      </details>
    {/if}
  </section>
{/key}
<div class="abreast">
  <section class="card stack" aria-label="Send a study file">
    <h2>Send a study file</h2>
    <p class="muted">
      One file for everyone, with phone-sized copies of the videos. It holds no file names and
      {study.rating ? 'no model’s name' : 'no answers'}. People open it
      {#if publicPage.isElsewhere}
        in a hosted Throughline, with <code>{FILE_ROUTE}</code> after its address.
      {:else}
        at <a class="breaks" href={FILE_ROUTE}>{location.origin}{location.pathname}{FILE_ROUTE}</a>.
      {/if}
      {#if !study.rating}Give each a number from 1 up, to spread them evenly.{/if}
    </p>
    {#key handIn}<SaveCopies {study} label="Save the study file" ending={STUDY_FILE_ENDING} />{/key}
  </section>
  {#if offersLink}{@render together()}{/if}
  <section class="card stack" aria-label="Use this computer">
    <h2>Use this computer</h2>
    <p class="muted">
      People take turns on a screen with no menu, and their returns are collected here. The
      browser’s Back button leads here again, and so to the answers: stay near.
    </p>
    <div>
      <a class="button" href={href(['take', 'here', id])}>
        {study.rating ? 'Rate' : 'Take part'} on this computer
      </a>
    </div>
  </section>
</div>

<style>
  .abreast section {
    grid-template-rows: auto 1fr;
  }
</style>
