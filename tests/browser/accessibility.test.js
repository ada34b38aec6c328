// Playing with only a keyboard and the accessibility tree.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  activate,
  announced,
  assertAccessible,
  button,
  card,
  center,
  colorAt,
  DESKTOP,
  fixture,
  focusedLabel,
  frameCount,
  keys,
  nextFrame,
  open,
  PHONE,
  press,
  reload,
  STILL,
  settle,
  sheet,
  swipe,
} from "./support.js";
import {
  boardText,
  LONE_TILE,
  loneTileMove,
  NEARLY_LOST,
  NEARLY_WON,
  saved,
  score,
  tileCount,
} from "./twenty48.js";

/** The names of the nodes with this role, from the tree that Chromium gives a screen reader. */
async function treeReader(page) {
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send("DOM.getDocument");
  return async (role) => {
    const { nodes } = await session.send("Accessibility.queryAXTree", {
      nodeId: root.nodeId,
      role,
    });
    return nodes.filter((node) => !node.ignored).map((node) => node.name.value);
  };
}

/** Collects each thing that the announcer is given to say. */
function listen(page) {
  return page.evaluateHandle(() => {
    const heard = [];
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes)
        for (const line of addedNodes) heard.push(line.textContent);
    }).observe(document.getElementById("announcer"), { childList: true });
    return heard;
  });
}

test("the whole board can be read before any move", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE, { score: 120 }) });
  const names = await treeReader(page);
  assert.deepEqual(await names("gridcell"), Array(16).fill("empty").with(5, "64"));
  assert.deepEqual(await names("grid"), ["Game board"]);
  assert.equal((await names("row")).length, 4);
  assert.equal(await page.locator("main [role=application] header h1").textContent(), "2048");
  assert.equal(await page.getByText("Score 120").getAttribute("aria-live"), "polite");
});

test("a whole game is played from the tree, with the keyboard", async (t) => {
  const page = await open(t, { hash: "#2048?seed=3", ...STILL });
  const names = await treeReader(page);
  while ((await names("alertdialog")).length === 0) {
    const cells = await names("gridcell");
    await keys(page, "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown");
    assert.notDeepEqual(await names("gridcell"), cells);
  }
  assert.deepEqual(await names("alertdialog"), ["Game over!"]);
  assert.ok((await score(page)) > 100);
  assert.equal(await focusedLabel(page), "Try again");
  await keys(page, "Enter");
  assert.equal(await tileCount(page), 2);
});

test("each move is announced, even in the same words as the last", async (t) => {
  const page = await open(t, { storage: saved("2 . . . / . . . . / . . . . / . . . .") });
  const heard = await listen(page);
  for (const [count, key] of ["ArrowLeft", "ArrowLeft", "ArrowRight"].entries()) {
    await keys(page, key);
    await page.waitForFunction(([heard, count]) => heard.length > count, [heard, count]);
  }
  const [blocked, blockedAgain, moved] = await heard.jsonValue();
  assert.equal(blockedAgain.trim(), blocked.trim());
  assert.notEqual(blockedAgain, blocked, "Orca drops the same text twice over");
  assert.match(moved, /right/i);
});

test("an overlay takes the focus and the announcer, holds them, and gives them back", async (t) => {
  const page = await open(t, { storage: saved(NEARLY_WON) });
  await button(page, "New Game").focus();
  await keys(page, "ArrowLeft");
  const overlay = page.locator("[role=alertdialog][aria-modal=true]");
  await announced(page, /2048/);
  assert.equal(await overlay.locator("#announcer").count(), 1);
  const visited = [];
  for (const key of ["Tab", "Tab", "Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab"]) {
    await keys(page, key);
    assert.equal(await overlay.locator(":focus").count(), 1);
    visited.push(await focusedLabel(page));
  }
  assert.equal(visited.at(-1), "Keep going");
  assert.ok(visited.includes("New Game"));
  await keys(page, "Space");
  assert.equal(await overlay.count(), 0);
  assert.equal(await focusedLabel(page), "New Game");
  assert.match(await boardText(page), /^2048/);
  assert.equal(await page.locator("main > #announcer").count(), 1);
});

for (const [key, place] of [
  ["Tab", "append"],
  ["Shift+Tab", "prepend"],
]) {
  test(`${key} reaches every control, then leaves`, async (t) => {
    const page = await open(t);
    await page.evaluate((place) => {
      document.body[place](
        Object.assign(document.createElement("a"), { href: "#", text: "Outside" }),
      );
      document.activeElement.blur();
    }, place);
    await nextFrame(page);
    const stops = await page
      .locator("[tabindex='0']")
      .evaluateAll((stops) => stops.map((stop) => stop.ariaLabel ?? stop.textContent));
    for (const label of await page.locator("button:not([data-assistive])").allTextContents()) {
      assert.ok(stops.includes(label), label);
    }
    for (const label of [...(key === "Tab" ? stops : stops.toReversed()), "Outside"]) {
      await keys(page, key);
      assert.equal(await focusedLabel(page), label);
    }
  });
}

test("Enter and Space press a button once, and the focus shows", async (t) => {
  const page = await open(t, STILL);
  const { x, y, width, height } = await button(page, "Menu").boundingBox();
  const clip = { x: x - 8, y: y - 8, width: width + 16, height: height + 8 };
  const plain = await page.screenshot({ clip });
  while ((await focusedLabel(page)) !== "Menu") await keys(page, "Tab");
  assert.ok(!plain.equals(await page.screenshot({ clip })), "no focus ring");
  for (const key of ["Enter", "Space"]) {
    await keys(page, key);
    assert.equal(await page.getByRole("dialog").count(), 1, key);
    await keys(page, "Escape");
    assert.equal(await focusedLabel(page), "Menu");
  }
});

test("a screen reader's click presses a button, even just after a swipe", async (t) => {
  const page = await open(t, { ...PHONE, storage: saved(LONE_TILE) });
  await swipe(page, { x: 20, y: 300 }, [50, 0]);
  assert.equal(await loneTileMove(page), "right");
  await activate(page, "New Game");
  assert.doesNotMatch(await boardText(page), /64/);
});

test("the mirror is patched in place, and lies over what it stands for", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE) });
  const cells = await page.getByRole("gridcell").elementHandles();
  await keys(page, "ArrowLeft");
  await settle(page);
  for (const cell of cells) assert.ok(await cell.evaluate((cell) => cell.isConnected));
  const { x, y, width, height } = await cells[4].boundingBox();
  const across = [x - 2, x + 2, x + width - 3, x + width + 1];
  const colors = [];
  for (const x of across) colors.push(await colorAt(page, { x, y: y + height / 8 }));
  assert.deepEqual(colors, ["#bbada0", "#f65e3b", "#f65e3b", "#bbada0"]);
});

test("with reduced motion, a move is one frame", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE) });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await settle(page);
  const frames = await frameCount(page);
  await keys(page, "ArrowLeft");
  await settle(page);
  assert.equal((await frameCount(page)) - frames, 1);
  assert.equal(await loneTileMove(page), "left");
});

test("a review is stepped through with a slider that tells its value", async (t) => {
  const page = await open(t, { storage: saved(LONE_TILE), ...STILL });
  await keys(page, "ArrowLeft", "ArrowDown", "ArrowRight");
  await press(page, "Menu", "Review");
  assert.equal(await focusedLabel(page), "Moves made");
  await keys(page, "Home", "ArrowRight");
  const range = await page
    .getByRole("slider")
    .evaluate((slider) => [slider.ariaValueMin, slider.ariaValueNow, slider.ariaValueMax]);
  assert.deepEqual(range, ["0", "1", "3"]);
  assert.equal(await loneTileMove(page), "left");
  await assertAccessible(page);
});

test("the board has the focus on loading, and gets it from a card that was loaded", async (t) => {
  const page = await open(t, { ...STILL, storage: saved(NEARLY_WON) });
  assert.equal(await focusedLabel(page), "Game board");
  await keys(page, "ArrowLeft");
  await reload(page);
  await keys(page, "Enter");
  assert.equal(await focusedLabel(page), "Game board");
});

test("four buttons move for assistive technology, and take no pointer until shown", async (t) => {
  const page = await open(t, { ...STILL, storage: saved(LONE_TILE) });
  const { x, y } = await center(button(page, "Move left"));
  await page.mouse.click(x, y);
  await nextFrame(page);
  assert.equal(await loneTileMove(page), "nowhere");
  for (const way of ["left", "right", "up", "down"]) {
    await activate(page, `Move ${way}`);
    assert.equal(await loneTileMove(page), way);
    await activate(page, "Undo");
  }
  await press(page, "Menu", "Settings", "Move buttons", "Close", "Move up");
  assert.equal(await loneTileMove(page), "up");
});

test("VoiceOver's press counts where it clicks, not where its pointer claims to be", async (t) => {
  const page = await open(t, { ...PHONE, ...STILL, storage: saved(LONE_TILE) });
  const elsewhere = await center(button(page, "New Game"));
  await button(page, "Menu").evaluate((element, { x, y }) => {
    const place = { bubbles: true, clientX: x, clientY: y };
    const pointer = { ...place, pointerId: 9, pointerType: "touch", width: 0.33, height: 0.33 };
    element.dispatchEvent(new PointerEvent("pointerdown", pointer));
    element.dispatchEvent(new PointerEvent("pointerup", pointer));
    element.dispatchEvent(new MouseEvent("click", place));
  }, elsewhere);
  await sheet(page, "Menu").waitFor();
  await keys(page, "Escape");
  assert.equal(await boardText(page), LONE_TILE);

  // Here it is the browser that makes the click, unless the page has cancelled the touch.
  const session = await page.context().newCDPSession(page);
  const touch = { ...(await center(button(page, "Menu"))), radiusX: 0.17, radiusY: 0.17 };
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [touch] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await sheet(page, "Menu").waitFor();
});

test("what is behind a dialog is inert, and Escape steps out of a card to it", async (t) => {
  const page = await open(t, { ...STILL, storage: saved(NEARLY_WON) });
  const names = await treeReader(page);
  const newGame = await button(page, "New Game").elementHandle();
  await keys(page, "m");
  assert.ok(!(await names("button")).includes("New Game"));
  await newGame.evaluate((element) => element.click());
  await keys(page, "Escape");
  assert.equal(await boardText(page), NEARLY_WON);

  await keys(page, "ArrowLeft");
  await activate(page, "Undo", "Menu");
  assert.equal(await card(page, "You win!").getAttribute("aria-modal"), "true");
  assert.match(await card(page, "You win!").getAttribute("aria-description"), /Score 2048/);
  assert.equal(await page.getByRole("dialog").count(), 0);

  await keys(page, "Escape");
  assert.equal(await card(page, "You win!").getAttribute("aria-modal"), null);
  while ((await focusedLabel(page)) !== "Undo") await keys(page, "Tab");
  await keys(page, "Enter");
  assert.equal(await boardText(page), NEARLY_WON);
});

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`axe-core finds nothing on 2048, its cards or the menu, on a ${size}`, async (t) => {
    const options = { ...device, ...STILL };
    const page = await open(t, { ...options, storage: saved(NEARLY_WON) });
    await assertAccessible(page);
    await activate(page, "Menu");
    await assertAccessible(page);
    for (const name of ["My games", "Statistics", "How to play", "Settings"]) {
      await activate(page, name);
      await sheet(page, name).waitFor();
      await assertAccessible(page);
      await activate(page, "Back");
    }
    await keys(page, "Escape", "ArrowLeft");
    await card(page, "You win!").waitFor();
    await assertAccessible(page);

    const newer = { "quadcade.settings": { version: 999 } };
    const lost = await open(t, {
      ...options,
      hash: "#nonsense",
      storage: { ...saved(NEARLY_LOST), ...newer },
    });
    await keys(lost, "ArrowRight");
    await card(lost, "Game over!").waitFor();
    await assertAccessible(lost);
    await keys(lost, "Escape");
    await assertAccessible(lost);
  });
}

test("axe-core finds nothing on the pages of a player who has played everything", async (t) => {
  const page = await open(t, { ...STILL, storage: fixture("version-1/everything").storage });
  for (const game of ["Match", "Pong", "2048"]) {
    await activate(page, game, "Menu");
    await assertAccessible(page);
    for (const name of ["Statistics", "How to play"]) {
      await activate(page, name);
      await assertAccessible(page);
      await activate(page, "Back");
    }
    await activate(page, "Close");
  }
  await activate(page, "Menu", "My games");
  await settle(page);
  await assertAccessible(page);
  await activate(page, "Options");
  await assertAccessible(page);
  await activate(page, "Delete");
  await assertAccessible(page);
});
