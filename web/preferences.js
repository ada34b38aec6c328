// What the player has asked of the system.

export const prefersDark = matchMedia("(prefers-color-scheme: dark)");
export const prefersContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
export const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
