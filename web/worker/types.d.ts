// `cargo xtask web` supplies these.
declare const RELEASE: string;
/** Everything but the page itself. */
declare const FILES: string[];
