import { inOrder, type Project, type Video } from '../project';
import type { Job } from './types';

/** One job for each video that `jobFor` has something to ask about. */
export function videoJobs(
  project: Project,
  jobFor: (video: Video) => Pick<Job, 'input' | 'prompt' | 'read'> | undefined,
): Job[] {
  return inOrder(project.videos).flatMap((video) => {
    const job = jobFor(video);
    return job ? { key: video.id, video, subject: video.name, ...job } : [];
  });
}
