/** The answer of a mutation that has nothing to return. */
export const done = (work: Promise<void>): Promise<boolean> => work.then(() => true);
