import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { isOver, playAlong, RULESETS, tagged } from "../play.ts";

const PC = "Master Swordsman";

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: a hidden combatant's name and gear never reach a player's screen`,
    tagged(ruleset),
    async ({ open }) => {
      const hide = ({ combats, scenes }) =>
        [combats[0].combatants[2], scenes[0].tokens[2]].forEach((each) => (each.hidden = true));
      const table = await open({
        ruleset,
        cast: [{ from: PC, player: "Player 1" }, { from: "Bandit" }, { from: "Hammer Knight" }],
        prepare: hide,
      });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await player.page.evaluate(() => {
        window.leaks = new Set();
        const look = () =>
          document.body.innerHTML.match(/Hammer Knight|Maul|black-knight/g)?.forEach((leak) => leaks.add(leak));
        new MutationObserver(look).observe(document.body, {
          subtree: true,
          childList: true,
          characterData: true,
          attributes: true,
        });
      });
      await gm.seed(4);
      await gm.begin();
      await expect(gm.tracker).toContainText("Round 1");
      await playAlong([gm, player], async () => (await gm.stored()).fight.round > 2 || isOver(gm));
      await expect(gm.cards.filter({ hasText: "Hammer Knight" }).first()).toBeVisible();
      expect(await player.page.evaluate(() => [...leaks])).toEqual([]);
    },
  );
}

for (const generation of GENERATIONS) {
  test(`private and blind rolls show only to whom they should on v${generation}`, { tag: "@all" }, async ({ open }) => {
    const table = await open({
      generation,
      players: ["Player 1", "Player 2"],
      cast: [{ from: PC, player: "Player 1" }],
    });
    const seats = [await table.sit("Player 1"), await table.sit(GM), await table.sit("Player 2")];
    const [roller] = seats;
    const sheet = await roller.sheet(PC);
    const modes = {
      Public: [true, true, true],
      "GM only": [true, true, false],
      Blind: [false, true, false],
      Self: [true, false, false],
    };
    for (const [index, [label, expected]] of Object.entries(modes).entries()) {
      await roller.page.getByLabel("Who sees your rolls").selectOption({ label });
      await sheet.getByRole("button", { name: "Athletics" }).click();
      const texts = await Promise.all(seats.map(({ page }) => page.locator(".message-content").nth(index).innerText()));
      expect(
        texts.map((text) => text !== "???"),
        label,
      ).toEqual(expected);
    }
  });
}

test("a sheet with limited permission shows a name and a picture, and nothing else", async ({ open }) => {
  const table = await open({ cast: [{ from: "Hammer Knight", changes: { ownership: { default: 1 } } }] });
  const sheet = await (await table.sit("Player 1")).sheet("Hammer Knight");
  await expect(sheet).toContainText("You know no more of them");
  expect(await sheet.innerHTML()).not.toMatch(/Maul|plate|Morale|brave/);
});

test("bad letters to the referee are refused, and change nothing", { tag: "@all" }, async ({ open }) => {
  const cast = [{ from: PC, player: "Player 1" }, { from: "Shieldmaiden", player: "Player 2" }, { from: "Bandit" }];
  const table = await open({ players: ["Player 1", "Player 2"], cast });
  const [gm, one, two] = [await table.sit(GM), await table.sit("Player 1"), await table.sit("Player 2")];
  await gm.begin();
  await one.prompt.press("Guard", "Seal the card");
  await expect(gm.combatant(PC)).toContainText("Sealed");
  await one.page.evaluate(() => {
    window.replies = {};
    game.socket.on("system.blow-by-blow", ({ id, refused }) => (replies[id] = refused));
    window.send = (id, request, more) =>
      game.socket.emit("system.blow-by-blow", {
        kind: "request",
        id,
        to: game.users.activeGM.id,
        attempt: 1,
        combat: game.combat.id,
        request,
        ...more,
      });
    window.promptOf = (name) => `s0-card-${game.combat.combatants.getName(name).id}`;
  });
  const replies = () => one.page.evaluate(() => window.replies);

  let before = JSON.stringify(table.world);
  await one.page.evaluate(() => {
    const [hash, theirs, mine] = ["a".repeat(64), promptOf("Shieldmaiden"), promptOf("Master Swordsman")];
    for (const junk of [null, 7, "seal", [], { kind: "request" }]) game.socket.emit("system.blow-by-blow", junk);
    send("unknown", { type: "win" });
    send("oversized", { type: "answer", prompt: mine, answer: "x".repeat(1_000_000) });
    send("theirs", { type: "seal", seals: [{ prompt: theirs, hash }] }, { sender: "Player2000000000" });
    send("stale", { type: "seal", seals: [{ prompt: mine.replace("s0", "s9"), hash }] });
    send("unsealed", {
      type: "answer",
      prompt: mine,
      answer: '{"type":"card","card":{"action":"guard","note":"","modifier":0}}',
    });
    send("ruling", { type: "common", ruling: { type: "end" } });
    send("nowhere", { type: "begin" }, { combat: "gone" });
  });
  await expect.poll(replies).toEqual({
    theirs: "notYours",
    stale: "promptClosed",
    unsealed: "promptClosed",
    ruling: "gmOnly",
    nowhere: "noFight",
  });
  expect(JSON.stringify(table.world)).toBe(before);

  // A repeat is confirmed, but not carried out again over what has happened since.
  const seal = (id, digit) =>
    one.page.evaluate(
      ([name, hash]) => send(name, { type: "seal", seals: [{ prompt: promptOf("Master Swordsman"), hash }] }),
      [id, digit.repeat(64)],
    );
  await seal("first", "1");
  await seal("second", "2");
  await expect.poll(replies).toMatchObject({ second: null });
  before = JSON.stringify(table.world);
  await one.page.evaluate(() => delete replies.first);
  await seal("first", "1");
  await expect.poll(replies).toMatchObject({ first: null });
  expect(JSON.stringify(table.world)).toBe(before);

  await two.prompt.press("Guard", "Seal the card");
  await gm.prompt.press("Guard", "Seal the card");
  await expect(one.tracker).toContainText("Everyone has sealed.");
  await one.page.evaluate(() =>
    send("forged", { type: "open", prompt: promptOf("Master Swordsman"), answer: "{}", salt: "0".repeat(64) }),
  );
  await expect.poll(replies).toMatchObject({ forged: "wrongOpening" });
  expect((await gm.stored()).fight.reveals).toBe(0);
});
