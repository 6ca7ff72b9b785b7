import { choice, open, trueFalse, type Draft } from './kinds';
import { nameOf, NAMES, one, three, two } from './screenplay';

// prettier-ignore
export const COMPREHENSION: Record<string, Draft[]> = {
  'Future Predictions': [
    { id: 'ep1-next', evidence: [one.footprints],
      ...choice('Given the trail that she has found, where is Mina likeliest to look first?', 'The bakery', ['The boatyard', 'The school', 'The inn']),
      explanation: 'The prints look like flour, and episode 2 does begin at the bakery.' },
    { id: 'ep3-next', evidence: [three.doctor],
      ...choice('What will Otto most likely do after the story ends?', 'Have his eyes tested', ['Move to Seal Island', 'Join the Harbour Board', 'Buy a boat of his own']),
      explanation: 'Rosa says that she will take him to get glasses.' },
    { id: 'ep2-next', evidence: [two.plea, two.denial],
      ...open('Whom will Mina probably confront next, and why?', 'Otto, because he begged her to stop looking and Mr Vane says that someone she loves brought the gear.'),
      explanation: 'Both hints point home, and episode 3 opens with her facing Otto.' },
  ],
  'Current Interpretation': [
    { id: 'ep3-my-eyes', evidence: [three.confession, three.trust],
      ...choice('What does Otto mean by “you must be my eyes”?', 'Mina must fit the gear, as he cannot see to', ['Mina must watch Mr Vane in case he cheats', 'Mina must go and look for his lost glasses', 'Mina must row out to sea and search for Rosa']),
      explanation: 'He hands her the gear as he says it, and so accepts help at last.' },
    { id: 'ep2-why-startled', evidence: [two.announce, two.plea],
      ...trueFalse('Otto is glad to hear that Mina knows who took the gear.', two.plea.cast!.otto!.mood === 'happy'),
      explanation: 'He drops his cup and begs her to leave it alone.' },
    { id: 'ep3-second-keeper', evidence: [three.verdict, three.cap],
      ...trueFalse('By the end, Mina has become the second keeper.', three.cap.cast!.mina!.then!.cap === true),
      explanation: 'Otto gives her the keeper’s cap and says that they will keep the light together.' },
  ],
  'Character Resonance': [
    { id: 'ep2-kindness', evidence: [two.sorry, two.comfort],
      ...choice('Who is wrongly accused, and answers with comfort and something to eat?', nameOf('rosa'), NAMES),
      explanation: 'Rosa sees that Mina is frightened, and gives her a croissant.' },
    { id: 'ep3-sympathy', evidence: [three.confession],
      ...open('Why might a viewer pity Otto instead of blaming him?', 'He is losing his sight, and he hid the accident out of shame, not out of a wish to do harm.'),
      explanation: 'His tears show that he acted from shame.' },
    { id: 'ep1-home', evidence: [one.protest],
      ...trueFalse('Mina is upset by the letter because the lighthouse is her home.', true),
      explanation: 'She says so to the inspector’s face.' },
  ],
};
