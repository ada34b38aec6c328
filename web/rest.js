// The rest of the program: the code that 2048 can be played without.
//
// Until it is here, each of its functions is a placeholder in the program's table. Starting it puts
// the real ones there. A placeholder that is called before then has to wait for the download.

const RETRY_MILLISECONDS = 2000;

export class MissingRest extends Error {}

/** @type {WebAssembly.Exports} */
let primary = {};
/** @type {Promise<WebAssembly.Module | undefined> | undefined} */
let download;
let isLinked = !REST_URL;

/** By their places in the table. */
export const placeholders = new Proxy(
  {},
  {
    get:
      (_, place) =>
      (/** @type {unknown[]} */ ...parameters) => {
        new WebAssembly.Instance(fetchAndWait(), { primary });
        isLinked = true;
        return table().get(Number(place))(...parameters);
      },
  },
);

/** @param {WebAssembly.Exports} exports Those of the part that the page carries. */
export function setPrimary(exports) {
  primary = exports;
}

/** Starts the download, which can be done before the page has all arrived. */
export function fetchRest() {
  const compile = async () => WebAssembly.compile(await (await fetch(REST_URL)).arrayBuffer());
  download ??= isLinked ? undefined : compile().catch(() => undefined);
  return download;
}

export async function linkRest() {
  const module = await fetchRest();
  if (isLinked) return;
  if (module) {
    await WebAssembly.instantiate(module, { primary });
    isLinked = true;
  } else {
    download = undefined;
    setTimeout(linkRest, RETRY_MILLISECONDS);
  }
}

/** The program cannot be suspended in mid-call, so this holds up the page. */
function fetchAndWait() {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", REST_URL, false);
    // Such a request can only give text. In this encoding each character's low byte is the byte.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    return new WebAssembly.Module(Uint8Array.from(request.response, (text) => text.charCodeAt(0)));
  } catch (cause) {
    throw new MissingRest("the rest of the program did not download", { cause });
  }
}

function table() {
  const [table] = Object.values(primary).filter((part) => part instanceof WebAssembly.Table);
  return table;
}
