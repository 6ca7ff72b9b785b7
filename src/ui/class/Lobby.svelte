<script lang="ts">
  import { countOf } from '../../base/wording';
  import { CONDITION_LABELS } from '../../studies/conditions';
  import Callout from '../components/Callout.svelte';
  import CopyButton from '../components/CopyButton.svelte';
  import Progress from '../components/Progress.svelte';
  import QrCode from '../components/QrCode.svelte';
  import SelectField from '../components/SelectField.svelte';
  import { fillScreen } from '../learn/present/presenting';
  import { router } from '../router.svelte';
  import ChooseRelay from './ChooseRelay.svelte';
  import CodesJoin from './CodesJoin.svelte';
  import { quizSources } from './find-quiz';
  import JoinLayout from './JoinLayout.svelte';
  import type { LiveClass } from './live-class.svelte';
  import '../styles/tiles.css';

  const { live }: { live: LiveClass } = $props();
  const { room, programme, link, sharing } = $derived(live);
  const { study, paper, seat, condition } = $derived(programme);
  const { way } = $derived(room);
  const sources = $derived(study.quiz && !room.asked.length ? quizSources() : []);
  const MOST_DOTS = 120;

  function start(): void {
    fillScreen();
    live.go(programme.move(room, 1));
  }
</script>

{#snippet settings()}
  {const { conditions } = $derived(paper.design)}
  {const pages = $derived((!way && sharing?.pages) || [])}
  {#if conditions.length > 1 || sources.length > 1 || pages.length > 1}
    <div class="fields" style:--field-width="11rem">
      {#if conditions.length > 1}
        <SelectField
          label="This class gets"
          bind:value={
            () => condition, (chosen) => router.replace(router.segments, { condition: chosen })
          }
          options={conditions.map((each) => [each, CONDITION_LABELS[each]] as const)}
        />
      {/if}
      {#if sources.length > 1}
        <SelectField
          label="Questions from"
          bind:value={() => study.quiz!, (source) => live.openQuiz(source)}
          options={sources}
        />
      {/if}
      {#if pages.length > 1}
        <SelectField
          label="This computer’s address"
          bind:value={() => live.sharedPage, (sharedPage) => live.go({ ...room, sharedPage })}
          options={pages.map((page) => [page, new URL(page).hostname] as const)}
        />
      {/if}
    </div>
  {/if}
{/snippet}

{#if way?.kind === 'codes'}
  <CodesJoin {paper} {seat} without={way.without}>
    {@render settings()}
    <div>
      <button class="small" onclick={() => live.choose(undefined)}>Answer live instead</button>
    </div>
  </CodesJoin>
{:else if live.relay}
  <JoinLayout>
    {#if live.isCutOff()}
      <Callout tone="warn" title="The relay does not answer">
        <p>
          {way
            ? `${new URL(live.relay).host} may be down, or blocked on this network. Try another relay, or use codes.`
            : 'Start Throughline again with --share. This page then goes on by itself.'}
        </p>
      </Callout>
    {:else if !link}
      <Callout tone="warn" title="This computer is on no network">
        <p>Join the Wi-Fi that the phones are on. It needs no internet.</p>
      </Callout>
    {:else}
      <p class="muted">
        Point your phone’s camera at the code.
        {way ? 'You need no app or account.' : 'Be on the same Wi-Fi as this computer.'}
      </p>
    {/if}
    <p class="joined" role="status">{countOf(room.names.length, 'phone')} joined</p>
    <ul class="plain-list row tiles coloured" aria-hidden="true">
      {#each room.names.slice(0, MOST_DOTS) as name (name)}<li></li>{/each}
    </ul>
    <div><button class="primary start" onclick={start}>Start</button></div>
    <div class="stack tight fine">
      {#each study.quiz ? study.notes : [] as note (note)}
        {#if note.startsWith('Left out')}<p class="muted">{note}</p>{/if}
      {/each}
      {@render settings()}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => room.reveals, (reveals) => live.go({ ...room, reveals })}
        />
        Reveal each answer before the next question
      </label>
      <div class="row">
        {#if link}<CopyButton label="Copy the link" text={link} kind="small" />{/if}
        {#if way}
          <button class="small" onclick={() => live.choose(undefined)}>Change the relay</button>
        {/if}
        <button class="small" onclick={() => live.useCodes()}>Use codes instead</button>
      </div>
    </div>
    {#snippet code()}
      {#if link && live.isUp}
        <QrCode text={link} label="QR code to join" />
      {:else if link}
        <Progress label="Connecting to the relay…" />
      {/if}
    {/snippet}
  </JoinLayout>
{:else if sharing === null}
  <ChooseRelay {live} />
{/if}

<style>
  .joined {
    color: var(--accent);
    font-size: 1.6rem;
    font-weight: 650;
  }
  ul {
    gap: 0.25rem;
    min-height: 1rem;
    margin-top: -0.6rem;
  }
  li {
    width: 0.65rem;
    height: 1rem;
    border-radius: 0.18rem;
    background: var(--tile);
  }
  @media (prefers-reduced-motion: no-preference) {
    li {
      animation: appear 0.4s ease-out;
    }
  }
  @keyframes appear {
    from {
      scale: 3;
      opacity: 0;
    }
  }
  .start {
    padding-inline: 2.5rem;
    font-size: 1.1rem;
  }
</style>
