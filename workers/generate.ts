import { expose } from 'comlink';
import { createChatWorker } from '../src/inference/generation/chat-worker';

expose(createChatWorker());
