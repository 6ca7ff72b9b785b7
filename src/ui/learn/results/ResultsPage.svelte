<script lang="ts">
  import { BENCHMARKS } from '../../../benchmarks/list';
  import PageHead from '../../components/PageHead.svelte';
  import { router } from '../../router.svelte';
  import PresentButton from '../present/PresentButton.svelte';
  import Presenter from '../present/Presenter.svelte';
  import { isPresenting } from '../present/presenting';
  import PublishedChart from './PublishedChart.svelte';

  const PUBLISHED = BENCHMARKS.flatMap(({ published = [] }) => published);
  const wanted = $derived(PUBLISHED.findIndex(({ id }) => id === router.query('at')));
  const at = $derived(Math.max(0, wanted));
  const step = (by: number): void =>
    router.change({ at: (PUBLISHED[at + by] ?? PUBLISHED[at]!).id });
</script>

<PageHead title="What the papers found">
  These figures are the authors’, on their own videos, and have no intervals. They cannot be set
  beside a score on the sample. Whatever you measure is under <a href="#/runs">Runs</a>.
  {#snippet actions()}<PresentButton />{/snippet}
</PageHead>
<Presenter
  title="What the papers found"
  position="{at + 1} of {PUBLISHED.length}"
  nextLabel={PUBLISHED[at + 1] && 'chart'}
  actions={{ next: () => step(1), back: () => step(-1) }}
>
  {#each isPresenting() ? [PUBLISHED[at]!] : PUBLISHED as table (table.id)}
    <PublishedChart {table} />
  {/each}
</Presenter>
