import type { Pack } from './types';

export function emptyPack(title: string): Pack {
  const contents = { questions: [], videos: [], subtitleFiles: [], series: [], spans: [] };
  return { title, language: 'en', benchmark: 'native', ...contents, problems: [] };
}
