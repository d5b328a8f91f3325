/** Bad input to a command: one line on standard error, and exit status 2. */
export class UsageError extends Error {}
