const OPENING = 'NOTE Automatic subtitles, transcribed by ';
const NOTE = new RegExp(`^\\s*WEBVTT(?:.*\\S)?\\s+${OPENING}(.+)\\.`);

/** The comment that marks a WebVTT file as a model's work, directly under its heading. */
export const automaticNote = (model: string): string =>
  `${OPENING}${model.replace(/\s+|-->/g, ' ')}.`;

export const transcriberIn = (text: string): string | undefined => NOTE.exec(text)?.[1];
