import { SvelteMap } from 'svelte/reactivity';
import { clockTime } from '../../base/clock-time';
import { messageOf } from '../../base/message-of';
import { createModelLibrary } from '../../inference/model-library';
import { SPEECH_MODELS } from '../../inference/speech/models';
import { resumeOrBegin, transcribe } from '../../inference/speech/transcribe';
import { isFinished, type Transcript } from '../../inference/speech/types';
import type { VideoInfo } from '../../media/types';
import type { PackVideo } from '../../pack/types';
import type { OpenPack } from '../packs/open-pack.svelte';
import { Task } from '../task.svelte';
import { knownTranscripts, readTranscripts, saveTranscript } from './stored-transcripts';

export interface SpokenVideo {
  video: PackVideo;
  info: VideoInfo;
}

/** Those of `videos` that have sound and no subtitles. */
export function withoutSubtitles(pack: OpenPack, videos: PackVideo[]): SpokenVideo[] {
  return videos.flatMap((video) => {
    const probe = pack.probes.get(video.id);
    const isWanted = probe?.kind === 'ok' && probe.info.hasAudio && !video.subtitles?.cues.length;
    return isWanted ? [{ video, info: probe.info }] : [];
  });
}

class NoSound extends Error {}

/** This tab's one transcription. It goes on while the person looks at other screens. */
class Transcriber {
  modelId = $state(SPEECH_MODELS[0]!.id);
  /** Empty lets the model tell. */
  language = $state('');
  readonly task = new Task();
  /** Why a video's sound could not be read, by fingerprint. The other videos go on. */
  readonly problems = new SvelteMap<string, string>();

  start(
    pack: OpenPack,
    videos: SpokenVideo[],
    onTranscript?: (video: PackVideo, transcript: Transcript) => void,
  ): Promise<void> {
    return this.task.run(async (signal) => {
      this.task.progress = { label: 'Getting ready…' };
      const library = createModelLibrary({ models: SPEECH_MODELS });
      const [model, language] = [library.model(this.modelId), this.language || undefined];
      const { createListener } = await import('../../inference/speech/listener');
      const listener = createListener(library);
      const totalSeconds = videos.reduce((sum, { info }) => sum + info.durationSeconds, 0);
      let earlierSeconds = 0;

      const transcribeOne = async ({ video, info }: SpokenVideo): Promise<Transcript> => {
        const show = ({ untilSeconds }: Transcript): void => {
          const doneSeconds = earlierSeconds + untilSeconds;
          const label = `Transcribing ${video.title ?? video.id}: ${clockTime(doneSeconds)} of ${clockTime(totalSeconds)}`;
          this.task.progress = { label, fraction: doneSeconds / totalSeconds };
        };
        // Another tab, or a copy of the video under another name, may have done it meanwhile.
        await readTranscripts([info.fingerprint]);
        const earlier = knownTranscripts.get(info.fingerprint);
        if (earlier && isFinished(earlier)) return earlier;
        const begun = resumeOrBegin(earlier, info, model, language);
        show(begun);
        return transcribe(begun, {
          hear: listener.hearWith(model.id, { signal }),
          loadSound: (span) =>
            pack.loadSound(video, span, signal).catch((cause: unknown) => {
              throw signal.aborted ? cause : new NoSound(messageOf(cause));
            }),
          save: (transcript) => saveTranscript(transcript).then(() => show(transcript)),
        });
      };

      try {
        for (const spoken of videos) {
          this.problems.delete(spoken.info.fingerprint);
          try {
            const transcript = await transcribeOne(spoken);
            onTranscript?.(spoken.video, transcript);
          } catch (error) {
            if (!(error instanceof NoSound)) throw error;
            this.problems.set(spoken.info.fingerprint, error.message);
          }
          earlierSeconds += spoken.info.durationSeconds;
        }
      } finally {
        listener.close();
      }
    });
  }
}

export const transcriber = new Transcriber();
