/** Adds the icons, the manifest and the service worker, none of which a first frame needs. */
export function makeInstallable() {
  document.querySelector("link[rel=icon]")?.remove();
  for (const [rel, href] of [
    ["icon", "icon-192.png"],
    ["apple-touch-icon", "icon-192.png"],
    ["manifest", "manifest.json"],
  ]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // Where storage is blocked there is no offline play, and nothing to be done about it.
  const register = async () => navigator.serviceWorker.register("service-worker.js");
  register().catch(() => {});
}
