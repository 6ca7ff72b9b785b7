import type { Pack } from '../../pack/types';
import { countOf } from '../../reports/format';

export function packSummary({ questions, videos, benchmark, licence }: Pack): string {
  return [
    countOf(questions.length, 'question'),
    countOf(videos.length, 'video'),
    benchmark === 'dvbench' && 'DVBench release',
    licence,
  ]
    .filter(Boolean)
    .join(' · ');
}
