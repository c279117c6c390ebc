// Storage is shared by a whole origin, so every name carries the app's own folder.

export const SCOPE = new URL(".", location.href);
