/** `files` has each one's hash, by its address. */
declare const RELEASE: { name: string; files: Record<string, string> };
