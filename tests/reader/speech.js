// What Orca says, read from its log as that grows.

import { openSync, readFileSync } from "node:fs";

const UTTERANCE = /SPEECH OUTPUT: '(.*)' ?(?:voice=\w+)? ?\[?\{/;
const INTERRUPTION = "DEFAULT: Interrupting presentation";

export class Speech {
  #file;
  #partLine = "";
  #utterances = [];

  constructor(log) {
    this.#file = openSync(log, "r");
  }

  /** All since `forget`, but for what Orca has cut short, as it does at every key. */
  read() {
    const lines = (this.#partLine + readFileSync(this.#file, "utf8")).split("\n");
    this.#partLine = lines.pop();
    for (const line of lines) {
      if (line.includes(INTERRUPTION)) this.#utterances = [];
      const text = UTTERANCE.exec(line)?.[1].trim();
      if (text) this.#utterances.push(text);
    }
    return this.#utterances.join(" | ");
  }

  forget() {
    this.read();
    this.#utterances = [];
  }
}
