import type { Pack } from '../../pack/types';
import { counted } from '../wording';

export function packSummary({ questions, videos, benchmark, licence }: Pack): string {
  return [
    counted(questions.length, 'question'),
    counted(videos.length, 'video'),
    benchmark === 'dvbench' && 'DVBench release',
    licence,
  ]
    .filter(Boolean)
    .join(' · ');
}
