/** Derived values that are made inside an effect stop when it ends. These outlive every screen. */
export function lasting<Made>(make: () => Made): Made {
  let made!: Made;
  $effect.root(() => void (made = make()));
  return made;
}
