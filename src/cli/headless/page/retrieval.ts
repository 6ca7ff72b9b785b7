export const retrievalApi = {};
