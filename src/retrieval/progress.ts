import type { RetrievalProgress } from './types';

export function describeProgress(progress: RetrievalProgress): { label: string; fraction: number } {
  if (progress.kind === 'downloading') {
    const [loaded, total] = [progress.loadedBytes, progress.totalBytes].map((bytes) =>
      Math.ceil(bytes / 1e6),
    );
    const label = `Downloading the retrieval model: ${loaded} of ${total} MB`;
    return { label, fraction: progress.loadedBytes / progress.totalBytes };
  }
  const { of, done, total } = progress;
  const work = of === 'frames' ? 'Indexing the video' : 'Indexing the video for portraits';
  return { label: `${work}: ${done} of ${total} frames`, fraction: done / total };
}
