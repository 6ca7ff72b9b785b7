import type { PromptLanguage } from '../types';

export interface ChainWording {
  cast: string;
  extract(mostEvents: number, mostCharacters: number): string;
  frameTimes(times: string): string;
  describeEvent(event: string): string;
  describeCharacter(name: string, description: string | undefined): string;
  event(label: string, times: string): string;
  character(name: string, times: string): string;
  merge: string;
  chain: string;
}

// Any change here needs a new PROMPT_VERSION. No prompt shows a sample event: small models copy it.
export const CHAIN_WORDING: Record<PromptLanguage, ChainWording> = {
  en: {
    cast: 'The cast: ',
    extract: (mostEvents, mostCharacters) =>
      `Do not answer this question yet. Name the events in the video that its answer turns on (at most ${mostEvents}) and the characters to follow (at most ${mostCharacters}). ` +
      'Write each event as one short sentence about what can be seen on screen, since it will be used to search the frames. Call each character by their name in the cast, if they have one. ' +
      'Reply with one JSON object and nothing else. It has the keys "events" and "characters", and each is a list of strings.',
    frameTimes: (times) => `These frames were taken at ${times}.`,
    describeEvent: (event) =>
      `A search chose them for this event: ${event}\n` +
      'In at most four sentences, tell what happens in them, in order: who does what, where, and with which objects. Include any text on screen. Tell only what is shown or said. If they do not show the event, say so.',
    describeCharacter: (name, description) =>
      `A search chose them for this character: ${name}${description ? ` (${description})` : ''}\n` +
      'In at most four sentences, follow the character through time: how they look, what they do, whom they are with and how their mood changes. Give times. Tell only what is shown. If the character is not in the frames, say so.',
    event: (label, times) => `Event (${times}): ${label}`,
    character: (name, times) => `Character (${times}): ${name}`,
    merge:
      'Above are notes on one event in a video, and on the characters who are on screen during it. In at most five sentences, retell the event with these characters in it: what each does, why, and what follows. Add nothing that the notes do not support.',
    chain:
      'The notes below were made from a closer look at parts of the video. Use them to answer, and trust the video where they differ from it.',
  },
  zh: {
    cast: '角色表：',
    extract: (mostEvents, mostCharacters) =>
      `先不要回答这个问题。请列出视频中决定答案的事件（最多 ${mostEvents} 个）和需要追踪的人物（最多 ${mostCharacters} 个）。` +
      '每个事件用一句短话写出画面上能看到的内容，因为它将用来检索画面。人物若在角色表中，请使用表中的名字。' +
      '只回复一个 JSON 对象，不要写别的。它有 "events" 和 "characters" 两个键，值都是字符串列表。',
    frameTimes: (times) => `这些画面取自 ${times}。`,
    describeEvent: (event) =>
      `它们是为这个事件检索出来的：${event}\n` +
      '请用不超过四句话按顺序讲述其中发生的事：谁在哪里做了什么，用到了什么物品，并写出画面上的文字。只写看到或听到的内容。如果画面中没有这个事件，请直说。',
    describeCharacter: (name, description) =>
      `它们是为这个人物检索出来的：${name}${description ? `（${description}）` : ''}\n` +
      '请用不超过四句话按时间追踪这个人物：外貌、行为、和谁在一起、情绪如何变化，并注明时间。只写看到的内容。如果画面中没有这个人物，请直说。',
    event: (label, times) => `事件（${times}）：${label}`,
    character: (name, times) => `人物（${times}）：${name}`,
    merge:
      '上面是视频中一个事件的笔记，以及事件期间出场人物的笔记。请用不超过五句话把这些人物放进事件里重新讲述：各自做了什么、为什么、结果如何。不要添加笔记中没有依据的内容。',
    chain: '下面的笔记来自对视频若干片段的细看。请借助它们作答；若与视频不符，以视频为准。',
  },
};
