import type { Chat, ChatProgress } from '../../inference/generation/chat';
import { CHAT_MODELS } from '../../inference/generation/models';
import { createModelLibrary } from '../../inference/model-library';
import type { GenerateLocally } from '../../providers/browser/answer';
import { fileSize } from '../wording';
import { localModel } from './local-model.svelte';

/** This tab's one worker for `browser` models, and what it is doing. */
class BrowserChat {
  activity = $state.raw<{ label: string; progress: ChatProgress }>();
  #chat?: Promise<Chat>;

  /** It never downloads: that takes a click on a button which shows the size. */
  readonly generate: GenerateLocally = async ({ id, label }, turn, signal) => {
    const stored = localModel(id);
    await stored.refresh();
    if (stored.missingBytes) {
      throw new Error(
        `${label} is not stored in this browser. Download it in Settings (${fileSize(stored.missingBytes)}), then go on.`,
      );
    }
    const chat = await (this.#chat ??= import('../../inference/generation/chat').then(
      ({ createChat }) => createChat(createModelLibrary({ models: CHAT_MODELS })),
    ));
    // A report can arrive after the reply, since it travels on a channel of its own.
    let ended = false;
    const onProgress = (progress: ChatProgress): void => {
      if (!ended) this.activity = { label, progress };
    };
    try {
      return await chat.generate(id, turn, { signal, onProgress });
    } finally {
      ended = true;
      this.activity = undefined;
    }
  };
}

export const browserChat = new BrowserChat();
