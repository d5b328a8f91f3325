/** Separation has a queue of its own, so that a long job never holds up a master. */
export const separationQueueOf = (taskQueue: string): string => `${taskQueue}-separation`;
