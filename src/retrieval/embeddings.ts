import { messageOf } from '../base/message-of';
import type { FileLocation } from '../pack/files';
import type { EncoderControl } from './encoder';
import { frameIndex, type IndexedFrame, type IndexSources } from './frame-index';
import type { SearchModel } from './models';
import { WHOLE, type ImageBytes } from './pictures';
import type { Recipe } from './recipe';
import { hashOf, remember } from './remember';
import type { Box, Query, RetrievalProgress, SearchedVideo, View } from './types';

export interface EmbeddingSources extends IndexSources {
  readImage(location: FileLocation): Promise<ImageBytes>;
}

export interface SearchControl {
  signal?: AbortSignal;
  onProgress?(progress: RetrievalProgress): void;
}

/** Vectors of one model, made by one recipe. Each is computed once and then read from the store. */
export interface Embeddings {
  query(query: Query): Promise<Float32Array>;
  /** The frames as a query of this kind is compared with them. */
  frames(video: SearchedVideo, kind: Query['kind']): Promise<IndexedFrame[]>;
}

const FRAMES = { shortSidePixels: 224, alikeBelow: { soon: 0.01, later: 0.01 } };
/** Regions cost four times as much, so only a large change is followed more than once a second. */
const REGIONS = { shortSidePixels: 384, alikeBelow: { soon: 0.4, later: 0.08 } };

/** Of the frame's shorter side. */
const REGION_SIDE = 0.6;
const MARGIN = 0.05;

/** Four squares where heads and shoulders usually are: across the top of the frame. */
export function regionsOf(frame: { width: number; height: number }): Box[] {
  const side = REGION_SIDE * Math.min(frame.width, frame.height);
  const [width, height] = [side / frame.width, side / frame.height];
  const along = (share: number): number => MARGIN + share * (1 - 2 * MARGIN - width);
  if (frame.width > frame.height) {
    return [0, 1 / 3, 2 / 3, 1].map((share) => ({ x: along(share), y: MARGIN, width, height }));
  }
  const rows = [2 * MARGIN, 2 * MARGIN + height / 2];
  return rows.flatMap((y) => [0, 1].map((share) => ({ x: along(share), y, width, height })));
}

export function embeddingsOf(
  sources: EmbeddingSources,
  { pictures, texts }: SearchModel,
  recipe: Recipe,
  { signal, onProgress }: SearchControl,
): Embeddings {
  const { encoder, store } = sources;
  const view: View = recipe.wholeFrames ? WHOLE : 'middle';
  const control: EncoderControl = {
    signal,
    onDownload: (progress) => onProgress?.({ kind: 'downloading', ...progress }),
  };

  function indexOf(video: SearchedVideo, of: 'frames' | 'regions'): Promise<IndexedFrame[]> {
    const { shortSidePixels, alikeBelow } = of === 'frames' ? FRAMES : REGIONS;
    const settings = {
      model: pictures,
      views: of === 'frames' ? [view] : regionsOf(video.info),
      shortSidePixels,
      alikeBelow: recipe.skipAlike || of === 'regions' ? alikeBelow : { soon: 0, later: 0 },
    };
    return frameIndex(sources, video, settings, {
      ...control,
      onFrames: (done, total) => onProgress?.({ kind: 'indexing', of, done, total }),
    });
  }

  async function embedPortrait(image: ImageBytes, at: FileLocation): Promise<Float32Array> {
    // Tried apart from the model, so that a bad file is not taken for a fault of the device.
    await encoder.thumbnails([image]).catch((cause: unknown) => {
      if (!/decoded/.test(messageOf(cause))) throw cause;
      throw new UnreadablePortrait(at.zipEntry?.name ?? at.source);
    });
    return (await encoder.pictures(pictures, [image], [view], control)).data;
  }

  return {
    async query(query) {
      if (query.kind === 'text') {
        const isCaption = recipe.captions && texts.language === 'en';
        const text = isCaption ? `a photo of ${query.text}` : query.text;
        const embed = async (): Promise<Float32Array> =>
          (await encoder.text(texts, text, control)).data;
        return remember(store, ['text', texts.id, texts.revision, text], embed, signal);
      }
      const image = await sources.readImage(query.image);
      const inputs = ['portrait', pictures.id, pictures.revision, view, hashOf(image)];
      return remember(store, inputs, () => embedPortrait(image, query.image), signal);
    },

    async frames(video, kind) {
      const frames = await indexOf(video, 'frames');
      if (kind === 'text' || !recipe.regions) return frames;
      const regions = await indexOf(video, 'regions');
      return frames.map((frame, at) => ({
        ...frame,
        vectors: [...frame.vectors, ...regions[at]!.vectors],
      }));
    },
  };
}

/** The portrait's file is at fault, and not the video or the model. */
export class UnreadablePortrait extends Error {
  constructor(file: string) {
    super(`${file} is not a picture that can be read. Save it as JPEG or PNG.`);
  }
}
