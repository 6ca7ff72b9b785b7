import { createChatWorker } from '../src/inference/generation/chat-worker';
import { exposeWatched } from '../src/inference/worker-life';

exposeWatched(createChatWorker());
