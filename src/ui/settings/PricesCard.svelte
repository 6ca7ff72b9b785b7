<script lang="ts">
  import { priceListDate } from '../../providers/price-list';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { Task } from '../task.svelte';
  import { updatePrices } from './kept-prices';

  const updating = new Task('Fetching the list…');
  let date = $state(priceListDate());

  const update = (): Promise<void> =>
    updating.run(() => updatePrices().finally(() => (date = priceListDate())));
</script>

<section class="card stack" aria-label="Prices">
  <div class="row spread">
    <div class="grow">
      <h2>Prices</h2>
      <p class="hint" role="status">
        Forecasts and costs use the genai-prices list of {date}. An update comes from GitHub.
      </p>
    </div>
    <button type="button" disabled={updating.busy} onclick={update}>Update the prices</button>
  </div>
  <TaskStatus task={updating} />
</section>
