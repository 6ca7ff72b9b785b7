import { createChatWorker } from '../src/inference/generation/chat-worker';
import { exposeWatched } from '../src/media/worker-life';

exposeWatched(createChatWorker());
