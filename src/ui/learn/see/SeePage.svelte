<script lang="ts">
  import PageHead from '../../components/PageHead.svelte';
  import SelectField from '../../components/SelectField.svelte';
  import NewPack from '../../packs/NewPack.svelte';
  import { packLibrary } from '../../packs/pack-library.svelte';
  import { router } from '../../router.svelte';
  import { checkVideos } from '../check-videos';
  import PresentButton from '../present/PresentButton.svelte';
  import WithSample from '../WithSample.svelte';
  import SeeVideo from './SeeVideo.svelte';

  const NEW_PACK = 'new';
  const id = $derived(router.query('pack'));
  const open = $derived(packLibrary.find(id));
  const choose = (pack: string): void => router.go(['learn', 'see'], { pack });

  $effect(() => checkVideos(open));
</script>

{#snippet packField(shown: string)}
  <SelectField
    label="Pack"
    bind:value={() => shown, choose}
    options={[
      ...packLibrary.packs.map(({ id, pack }) => [id, pack.title] as const),
      [NEW_PACK, 'Add your own video…'],
    ]}
  />
{/snippet}

<PageHead title="What the model sees">
  A model does not watch. It gets a few stills and some text. Move the slider, and see what falls
  between the frames.
  {#snippet actions()}{#if open || id === undefined}<PresentButton />{/if}{/snippet}
</PageHead>
{#if id === undefined}
  <WithSample>
    {#snippet children(sample)}
      <SeeVideo open={sample}>{@render packField(sample.id)}</SeeVideo>
    {/snippet}
  </WithSample>
{:else if open}
  <SeeVideo {open}>{@render packField(open.id)}</SeeVideo>
{:else}
  <div class="fields" style:--field-width="20rem">{@render packField(NEW_PACK)}</div>
  <NewPack title="Drop any video" onadded={(added) => choose(added.id)} />
{/if}
