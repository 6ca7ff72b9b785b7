<script lang="ts">
  import type { Item } from '../../../authoring/project';
  import { STATUS_NAMES } from '../../../authoring/review/queue';

  const { status }: { status: Item['status'] } = $props();
  const TONES = { unreviewed: '', accepted: 'good', 'sent-back': 'warn', rejected: 'bad' };
</script>

<span class={['badge', TONES[status]]}>{STATUS_NAMES[status]}</span>
