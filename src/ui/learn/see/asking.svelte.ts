/** Nothing that talks to a model is loaded until someone wants to ask one. Then it stays open. */
export const asking = $state({ wanted: false });
