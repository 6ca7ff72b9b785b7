export const generationApi = {};
