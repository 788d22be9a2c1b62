// What the page says as the real game, and the link to it, go from state to state.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "./game.mjs";
import { LANDSCAPE, PORTRAIT } from "./phone.mjs";
import { HALL, LEDGE, join, openLobby, openSetUp, pickUp, play } from "./table.mjs";

/** @typedef {import("./phone.mjs").Phone} Phone */

/**
 * @param {Phone} phone
 * @param {string} name What the game should come to call it.
 */
async function waitForName(phone, name) {
  await until(`the name ${name}`, async () => (await phone.page.getAttribute("#name", "placeholder")) === name);
}

test("a match's end says who won and by what credits, survives mashed fire, and offers a rematch", async (t) => {
  const game = play(t, "phone,phone --to-win 1", LEDGE);
  const loser = await pickUp(t, await game.url());
  await loser.waitFor("seat", "1");
  const winner = await pickUp(t, await game.url(), PORTRAIT);
  await winner.enterName("Ada");
  await waitForName(winner, "Ada");
  await loser.waitFor("headline", "Marine");
  const paid = await winner.watchFor("advice", /You earn \d+ credits/);
  await loser.tapArrow("right");
  await paid();
  await until("the result, under fire", async () => {
    await winner.tap("fire");
    return (await winner.page.textContent("#headline")) === "You win";
  });
  await loser.waitFor("headline", "Ada wins");
  await loser.waitFor("standings", /^Ada[1-9]\d*\D+0$/);
  await winner.waitFor("credits", /^[1-9]\d* cr$/);
  await loser.waitFor("fire", "Rematch");
  const restarted = await winner.watchFor("headline", /^Get ready$/);
  await loser.tap("leap");
  await loser.tap("fire");
  await restarted();
  await winner.waitFor("standings", "");
});

test("a marine who kills a crewmate is marked, and a pause says who called it", async (t) => {
  const game = play(t, "phone,phone,script", ["1..2..|#", "......|*", "3.....|#"]);
  const killer = await pickUp(t, await game.url());
  await killer.enterName("Ada");
  await killer.waitFor("seat", "1");
  const victim = await pickUp(t, await game.url());
  await killer.waitFor("headline", "Marine");
  await killer.tapArrow("right");
  await killer.touch(0, await killer.place("fire"));
  await killer.waitFor("headline", "Marked");
  await victim.waitFor("headline", "Drone");
  await killer.tap("pause");
  await victim.waitFor("headline", "Paused");
  await victim.waitFor("advice", /^Ada paused/);
  await victim.waitFor("pause-label", "Resume");
});

test("a phone says who has the menu, cannot steal it, and can join while Mutators is open", async (t) => {
  const [, url] = await openLobby(t);
  const ada = await pickUp(t, url);
  await ada.enterName("Ada");
  await join(ada);
  const other = await pickUp(t, url);
  await join(other);
  await other.tap("fire");
  await openSetUp(ada);
  await other.waitFor("advice", /Ada has the menu/);
  await other.tap("pause");
  await ada.moveUntil("down", "advice", /^Bend the rules/);
  await ada.tap("fire");
  await ada.waitFor("headline", "Mutators");
  await join(await pickUp(t, url));
});

test("a held direction repeats in a menu", async (t) => {
  const [, url] = await openLobby(t);
  const phone = await pickUp(t, url);
  await join(phone);
  await openSetUp(phone);
  const [x, y] = await phone.place("stick");
  await phone.touch(0, [x, y]);
  await phone.touch(0, [x, y + 50]);
  const rows = new Set();
  await until("four rows", async () => rows.add(await phone.page.textContent("#advice")).size >= 4);
});

test("names are whole, kept over a reload, never shared, and can be cleared", async (t) => {
  const game = play(t, "phone,phone", HALL);
  const first = await pickUp(t, await game.url(), PORTRAIT);
  await first.waitFor("seat", "1");
  const usual = await first.page.getAttribute("#name", "placeholder");
  await first.page.fill("#name", "Bartholomeus");
  await first.page.reload();
  await waitForName(first, "Bartholomeus");
  assert.ok(await first.page.$eval("#name", (field) => field.scrollWidth <= field.clientWidth));

  const second = await pickUp(t, await game.url());
  await second.waitFor("seat", "2");
  await second.enterName("bartholomeus");
  await until("a name of its own", async () => !/^bartholomeus$/i.test(await second.page.inputValue("#name")));

  await first.enterName("");
  await waitForName(first, usual ?? "");
});

test("a profile is picked from the page, once nobody is playing as it", async (t) => {
  const game = play(t, "phone,phone --to-win 99", LEDGE);
  const first = await pickUp(t, await game.url());
  await first.waitFor("seat", "1");
  await first.enterName("Ada");
  await waitForName(first, "Ada");
  const second = await pickUp(t, await game.url());
  await second.waitFor("seat", "2");
  assert.equal(await second.text("profiles"), "");
  await first.choose("#leave");
  await second.choose("#profiles >> text=Ada");
  await waitForName(second, "Ada");
});

test("when the host quits or is told to, the game is over and the page stops trying", async (t) => {
  for (const ending of ["keys", "terminal closed"]) {
    const game = play(t, "phone", HALL);
    const phone = await pickUp(t, await game.url());
    await phone.waitFor("seat", "1");
    if (ending === "keys") await game.quit();
    else game.child.kill("SIGKILL");
    await phone.waitFor("headline", "The game is over");
    await phone.tap("fire");
    assert.deepEqual([await phone.page.textContent("#headline"), phone.requests.length], ["The game is over", 1]);
  }
});

test("a trailing slash is the page, and a stale address is readable", async (t) => {
  const url = await play(t, "phone", HALL).url();
  await (await pickUp(t, `${url}/`)).waitFor("seat", "1");
  const { page } = await pickUp(t, `${url}0`, PORTRAIT);
  assert.match(await page.innerText("body"), /Scan the code/);
  const look = await page.evaluate(() => [innerWidth, getComputedStyle(document.body).fontSize]);
  assert.deepEqual(look, [PORTRAIT.width, "18px"]);
});

test("a socket waits for the page to load, and one that hangs is retried and then blamed on the browser", async (t) => {
  const url = await play(t, "phone", HALL).url();
  const hang = () => {
    const Real = WebSocket;
    /** @param {string} address */
    function Stuck(address) {
      if (document.readyState !== "complete") throw new Error("opened during the load");
      return location.hash ? new Real(address) : { close() {} };
    }
    Object.assign(window, { WebSocket: Object.assign(Stuck, { OPEN: Real.OPEN }) });
  };
  const phone = await pickUp(t, url, LANDSCAPE, (storage) => storage.addInitScript(hang));
  await phone.waitFor("headline", "Connecting");
  await phone.waitFor("advice", /Try another browser/);
  await phone.page.evaluate(() => (location.hash = "mended"));
  await phone.waitFor("seat", "1");
  assert.deepEqual(phone.errors, []);
});

test("a lost link says whether it is the crowd, another tab, the network or a new game", async (t) => {
  const url = await play(t, "phone", HALL).url();
  let code = 1013;
  const phone = await pickUp(t, url, LANDSCAPE, (storage) => {
    return storage.routeWebSocket(/./, (socket) => socket.close({ code }));
  });
  await phone.waitFor("headline", "Too many phones");
  code = 4001;
  await phone.waitFor("headline", "Playing in another tab");
  code = 4000;
  await phone.page.route(url, (request) => request.abort());
  await phone.tap("fire");
  await phone.waitFor("advice", /Check the Wi-Fi/);
  await phone.page.route(url, (request) => request.fulfill({ status: 403 }));
  await phone.waitFor("headline", "Scan again");
});

test("a phone with no seat works the title, and the screens behind it", async (t) => {
  const [game, url] = await openLobby(t);
  const phone = await pickUp(t, url);
  await phone.waitFor("advice", "There is a seat for you.");
  await until("the title", async () => {
    const hasLeft = (await phone.page.textContent("#advice"))?.includes("choose a game");
    if (!hasLeft) game.child.stdin.write("\x1b");
    await sleep(300);
    return hasLeft;
  });
  await phone.moveUntil("up", "headline", /Options/);
  await phone.tap("fire");
  await phone.waitFor("advice", /turn the page/);
  await phone.moveUntil("up", "advice", /^Music/);
  await phone.tapArrow("left");
  await phone.waitFor("advice", "Music: 50%.");
});
