import { CAST, FACTS } from '../drama/cast';
import { choice, exact, multi, trueFalse, type Draft } from './kinds';
import { one, three, two } from './screenplay';

// prettier-ignore
export const AUGMENTATION: Record<string, Draft[]> = {
  Recognition: [
    { id: 'ep2-caption', evidence: [two.creep],
      ...choice('Which caption appears over the dark street?', two.creep.caption!, ['Ten o’clock that night', 'Nine o’clock the next night', 'Just before midnight']),
      explanation: 'It is written in the top left corner, and nobody says it.' },
    { id: 'ep1-year', evidence: [one.title],
      ...exact('Which year does the opening caption give?', FACTS.year),
      explanation: `The caption reads “${one.title.caption}”.` },
    { id: 'ep3-caption', evidence: [three.title],
      ...trueFalse('The opening caption of this episode reads “Saturday night”.', three.title.caption === 'Saturday night'),
      explanation: `It reads “${three.title.caption}”.` },
  ],
  Purpose: [
    { id: 'ep1-labels', evidence: [one.bread, one.inspector],
      ...choice('What do the cream labels in the kitchen tell the viewer?', 'Each person’s name and role', ['Each person’s name and birthday', 'What each person is thinking', 'Where each person was last night']),
      explanation: 'Each newcomer gets a name with a role under it.' },
    { id: 'ep1-vane-label', evidence: [one.inspector],
      ...choice('How does his label describe Mr Vane?', CAST.vane.role, ['Harbour master', 'Police inspector', 'Customs officer']),
      explanation: `The label reads “${CAST.vane.role}”.` },
    { id: 'ep2-signs', evidence: [two.quay],
      ...multi('Which businesses do the signs in the street point out?', ['A workshop', 'A bakery'], ['A post office', 'An inn']),
      explanation: 'The signs name the two places that Mina will visit.' },
    { id: 'ep3-boat-name', evidence: [three.peril],
      ...exact('What name is painted on Rosa’s boat?', FACTS.boatName),
      explanation: 'It is in white letters on the hull.' },
  ],
  Effectiveness: [
    { id: 'ep2-bubble', evidence: [two.suspicion],
      ...choice('What does the bubble beside Mina show?', 'She imagines Mr Vane as a burglar', ['She remembers Mr Vane bringing the letter', 'She imagines the lighthouse in ruins', 'She remembers Otto at the top of the stairs']),
      explanation: 'Inside it he wears a mask and holds the gear.' },
    { id: 'ep3-grey', evidence: [three.flashback],
      ...choice('Why does the picture turn black and white?', 'To show something that happened earlier', ['To show what Mina is dreaming', 'To show what might happen next', 'To show that the lamp has failed again']),
      explanation: 'It marks a flashback to the night when Otto knocked over the flour.' },
    { id: 'ep1-steam', evidence: [one.protest],
      ...choice('Which effect shows Mina’s anger at the inspector?', 'Steam from her ears', ['Flames in her eyes', 'A thundercloud overhead', 'A shaking red screen']),
      explanation: 'White puffs come from both sides of her head.' },
  ],
};
