import { examplesOf } from '../../../lessons/tour/topics';
import type { Topic } from '../../../lessons/tour/types';
import type { OpenPack } from '../../packs/open-pack.svelte';
import { exampleIn, type Slide } from '../deck/slide';

/** A stop of the tour with one of its examples. They are counted from 0, and go round. */
export function tourSlide(sample: OpenPack, topic: Topic, exampleAt = 0): Slide {
  const examples = examplesOf(sample.pack.questions, topic);
  const question = examples[exampleAt % examples.length] ?? examples[0];
  return {
    key: topic.slug,
    label: topic.level === 'dimension' ? topic.title : `${topic.dimension} · ${topic.title}`,
    topic,
    example: question && exampleIn(sample, question),
  };
}
