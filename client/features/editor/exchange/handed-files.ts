/** By project: a file that the list of projects leaves for the editor to import. */
export const handedFiles = new Map<string, File>();

export const DAWPROJECT_NAME = /\.dawproject$/i;
