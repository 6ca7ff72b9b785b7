import type { Explanation } from './types';

export const SERIESBENCH_DIMENSIONS: Record<string, string> = {
  Visuals: 'What is in the picture: people, places and things.',
  Script: 'The story: its setting, plot and characters.',
  Audio: 'What is heard: speech, music and effects.',
  Augmentation: 'What the editor added on top of the footage.',
  Comprehension: 'What a viewer makes of it all.',
};

/** By the names in `TASKS`. */
export const TASK_EXPLANATIONS: Record<string, Explanation & { title?: string }> = {
  Actions: {
    definition: 'Say what a person does at a given moment.',
    difficulty:
      'An action is a movement, and a model gets stills. Picking something up and putting it down look the same in one frame.',
  },
  Interactions: {
    title: 'Interactions between People',
    definition: 'Say who does what to whom.',
    difficulty:
      'The model must tell two people apart and get the direction right. A still of two hands on one object does not show who is giving it.',
  },
  'Scene Transitions': {
    definition: 'Notice when the scene changes, and name the places in order.',
    difficulty:
      'A short scene can fall wholly between two frames, and a new camera angle is easily taken for a new place.',
  },
  'Spatiotemporal Shifts': {
    definition: 'Notice that the story has jumped to another time or place.',
    difficulty:
      'A flashback is often marked only by a tint or a dissolve. Frames arrive in screen order, which is not always the order of events.',
  },
  Presence: {
    title: 'Object Presence',
    definition: 'Say whether a thing is there, or where it is.',
    difficulty:
      'It may be small, half hidden or on screen for a second. A model also tends to report what such a scene usually holds.',
  },
  Interaction: {
    title: 'Object Interaction',
    definition: 'Say what a character does with a thing.',
    difficulty:
      'The thing changes hands or state in a moment, so the model often sees only before and after, and has to guess the rest.',
  },
  'World-Building': {
    definition: 'Describe the kind of world that the story is set in, and its rules.',
    difficulty:
      'Nobody states it. It has to be put together from scenery, clothes and remarks that are spread over the whole series.',
  },
  'Time and Location': {
    definition: 'Say when and where something happens.',
    difficulty:
      'The sign is often a detail, such as a clock, a shop front or the light in a window, and details blur when frames are made small.',
  },
  'Plot Development': {
    definition: 'Follow how one event leads to the next.',
    difficulty:
      'Describing each frame is not enough. The model must put events in order and see which one caused which.',
  },
  'Foreshadowing and Payoff': {
    definition: 'Connect an early hint with the later moment that explains it.',
    difficulty:
      'A good hint looks unimportant when it appears, and may lie in an earlier episode that the model was never given.',
  },
  'Twists and Conflicts': {
    definition: 'Find the point where the story turns, and say who is at odds with whom.',
    difficulty:
      'Most of the video supports the wrong belief, on purpose. The model must let one late moment outweigh all the rest.',
  },
  'Climaxes and Build-ups': {
    definition: 'Pick out the high point of the story, and what leads up to it.',
    difficulty:
      'Evenly spaced frames give every second the same weight, and lose the faster cuts and rising music that mark a peak.',
  },
  'Suspense and Continuity': {
    definition: 'Say what is left open, and how a later scene picks it up.',
    difficulty:
      'Suspense is about what has not been shown. The model must track what the viewer and each character know so far.',
  },
  'Emotional Dynamics': {
    definition: 'Follow how the mood rises and falls through the story.',
    difficulty:
      'It asks for a change, so the model must read the feeling at two or more moments, often from a brief look, and compare them.',
  },
  Reference: {
    title: 'Character Reference',
    definition: 'Match a name or a description to the right character.',
    difficulty:
      'Names are in the dialogue and faces are in the frames, and little ties the two together. A name is mostly said by someone else.',
  },
  Motivations: {
    title: 'Character Motivations',
    definition: 'Say why a character acts as they do.',
    difficulty:
      'The reason is seldom spoken, or is a lie. A model drifts to the reason that people usually have instead of the one this story gives.',
  },
  'Dialogue Attribution': {
    definition: 'Say who speaks a line.',
    difficulty:
      'Subtitles rarely name the speaker, a model that gets no sound hears no voice, and the camera may be on the listener.',
  },
  'Pronoun References': {
    definition: 'Say who or what a word such as “she” or “it” stands for.',
    difficulty:
      'The answer may be a glance, a pointing finger or a line from long before, so the nearest name in the text is often wrong.',
  },
  'Tone and Emotion': {
    definition: 'Hear how a line is said: angrily, nervously, as a joke.',
    difficulty:
      'Subtitles keep the words and drop the voice. Written down, a sarcastic “wonderful” is the same as a sincere one.',
  },
  Atmosphere: {
    title: 'Music and Atmosphere',
    definition: 'Say what mood the music gives a scene.',
    difficulty:
      'Music is in neither the frames nor the dialogue. Without sound, a model can only guess what would suit the picture.',
  },
  Impact: {
    title: 'Sound Effects',
    definition: 'Say what a sound tells the viewer, or how it changes a scene.',
    difficulty:
      'The source of a sound is often off screen. A model that gets no sound sees someone react, and not what they react to.',
  },
  Recognition: {
    title: 'Subtitle Recognition',
    definition: 'Read the subtitles, and understand what they say.',
    difficulty:
      'With the subtitle text in the prompt this is among the easiest tasks. Without it, a line is seen only if a frame happens to catch it.',
  },
  Purpose: {
    title: 'Purpose of Labels',
    definition: 'Say what a caption, sticker or arrow on the screen is there to tell you.',
    difficulty:
      'The model must read a short-lived label, see that it is no part of the scene, and tie it to the right person or thing.',
  },
  Effectiveness: {
    title: 'Visual Effects',
    definition: 'Say what a visual effect shows or stresses.',
    difficulty:
      'A shake, a flash or a ripple exists only in motion. In a single frame it looks like a flaw in the picture, or like nothing.',
  },
  'Future Predictions': {
    definition: 'Say what is likely to happen next.',
    difficulty:
      'The answer is in no frame. Several outcomes are possible, and only this story’s hints favour one of them.',
  },
  'Current Interpretation': {
    definition: 'Say what is really going on at this point of the story.',
    difficulty:
      'It takes picture, speech and earlier events together. One missed detail gives a reading that is fluent and wrong.',
  },
  'Character Resonance': {
    definition: 'Say what a character feels, and whom the viewer is led to feel for.',
    difficulty:
      'Sympathy is built slowly by close-ups, music and small acts, and most of that is lost between the frames.',
  },
};
