import { HONEY } from './data/honey/story';
import { ORRIN } from './data/orrin/story';
import { VELDEN } from './data/velden/story';
import { EPISODE_1 } from './drama/episode-1';
import { EPISODE_2 } from './drama/episode-2';
import { EPISODE_3 } from './drama/episode-3';
import type { Episode } from './drama/timeline';
import type { Production } from './production';

export const EPISODES: Episode[] = [EPISODE_1, EPISODE_2, EPISODE_3];
export const PRODUCTIONS: Production[] = [...EPISODES, ORRIN, VELDEN, HONEY];
