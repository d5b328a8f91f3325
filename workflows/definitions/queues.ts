/** Separation has a queue of its own, so that the model's minutes never hold up a master. */
export const separationQueueOf = (taskQueue: string): string => `${taskQueue}-separation`;
