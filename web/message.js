// The one piece of visible HTML, for when the canvas cannot speak for itself.

const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/** @param {string} text An empty one takes the message away. */
export function showMessage(text) {
  message.className = "";
  if (message.textContent !== text) message.textContent = text;
}

/** @param {string} text Taken away if it is the one showing. */
export function withdrawMessage(text) {
  if (message.textContent === text) showMessage("");
}
