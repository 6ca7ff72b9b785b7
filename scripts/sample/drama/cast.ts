export const SERIES_TITLE = 'The Light at Gull Point';

/** The theme and the descriptions can be shown to a model, so they give nothing of the plot away. */
export const THEME =
  'A girl and her grandfather keep a lighthouse that may be closed. A story about pride, trust and asking for help.';

/** `headHeight` is the middle of the face above the ground, in the units of a set. */
export const CAST = {
  mina: {
    name: 'Mina',
    role: 'Keeper’s granddaughter',
    description: 'A girl with dark hair in two bunches, who wears a yellow raincoat.',
    headHeight: 262,
  },
  otto: {
    name: 'Otto',
    role: 'Lighthouse keeper',
    description: 'An old man with a white beard, a sailor’s cap and a blue striped jersey.',
    headHeight: 345,
  },
  rosa: {
    name: 'Rosa',
    role: 'Baker',
    description: 'A woman with curly red hair, a white chef’s hat, a pink dress and an apron.',
    headHeight: 352,
  },
  vane: {
    name: 'Mr Vane',
    role: 'Harbour inspector',
    description: 'A tall man with a black bowler hat, glasses, a moustache and a purple coat.',
    headHeight: 408,
  },
};
export type Who = keyof typeof CAST;
export const EVERYONE = Object.keys(CAST) as Who[];

/** Details that both the pictures or sounds and the questions are made from. */
export const FACTS = {
  year: 1952,
  inspectionDay: 'Friday',
  knocks: 3,
  theftHour: 2,
  gulls: 5,
  cakeTiers: 3,
  cakeDestination: 'Seal Island',
  hammerBlows: 4,
  photographYear: 1922,
  boatName: 'Puffin',
  /** Seconds into the shot of the clockwork. */
  flash: { from: 2.48, to: 2.88 },
};
