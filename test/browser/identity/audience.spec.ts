import { expect, GM, test } from "../fixtures.ts";
import { isOver, playAlong, RULESETS, tagged } from "../play.ts";
import { fakeDiceSoNice } from "../screen/dice-so-nice.ts";

const ALL = { tag: "@all" };
const PC = "Shieldmaiden";
const HERO = { from: PC, player: "Player 1" };
const players = ["Player 1", "Player 2"];

const rollMode = (seat, label: string) => seat.page.getByLabel("Who sees your rolls").selectOption({ label });

/** Rolls the first weapon of a token's actor outside a fight, against another token. */
async function strike(gm, attacker: string, target: string) {
  await gm.page.evaluate(
    async ([from, to]) => {
      canvas.scene.tokens.getName(to).object.setTarget();
      const { items } = canvas.scene.tokens.getName(from).actor;
      await game.system.api.useItem(items.find(({ type, system }) => type === "weapon" && system.equipped));
    },
    [attacker, target],
  );
}

/** Applies the latest attack, in the last way that the form offers. */
async function apply(gm) {
  const offers = gm.cards.getByRole("button", { name: "Apply to" });
  await offers.last().click();
  const last = gm.deed.root.locator(".bbb-choices button:enabled").last();
  await expect
    .poll(async () => {
      if (await last.isVisible()) await last.click({ timeout: 1000 }).catch(() => {});
      return offers.count();
    })
    .toBe(0);
}

for (const [mode, fighting] of [
  ["Blind", false],
  ["GM only", true],
] as const) {
  test(
    `an attack rolled "${mode}" stays so when applied ${fighting ? "in" : "out of"} a fight, but for its wound`,
    { tag: fighting ? [] : ["@all"] },
    async ({ open }) => {
      const table = await open({ players, cast: [HERO, { from: "Bandit" }] });
      const [gm, player, other] = [await table.sit(GM), await table.sit("Player 1"), await table.sit("Player 2")];
      await rollMode(gm, mode);
      await gm.dice([6, 1], 5);
      await strike(gm, "Bandit", PC);
      await gm.seed(1);
      await rollMode(gm, "Public");
      if (fighting) {
        await gm.begin();
        await expect(gm.prompt.root).toBeVisible();
      }
      await apply(gm);
      await expect(gm.cards.last()).toContainText(/An attack of 6 hits.*damage/s);
      expect(
        table.world.messages.filter(({ type }) => type === "card").map(({ whisper, blind }) => [whisper, blind]),
      ).toEqual(Array(2).fill([[table.world.users[0]._id], mode === "Blind"]));
      await expect(player.cards.locator(".bbb-outcome")).toHaveText([/Shieldmaiden (now has|is down)/]);
      await expect(player.page.locator("#chat")).not.toContainText(/attack of|damage/i);
      await player.reload();
      await expect(player.cards).toHaveCount(1);
      await expect(other.cards).toHaveCount(0);
    },
  );
}

test("a check from the tracker's menu follows the GM's roll mode", ALL, async ({ open }) => {
  const table = await open({ cast: [HERO, { from: "Bandit" }] });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await rollMode(gm, "GM only");
  await gm.begin();
  await expect(gm.prompt.root).toBeVisible();
  await (await gm.ruleOn("Bandit", "Check")).press("Roll");
  await expect(gm.cards).toHaveCount(1);
  await expect(player.page.locator("#chat .message-content")).toHaveText(["???"]);
});

test("a hero shot by a hidden archer gets her own roll and wound, from someone unseen", ALL, async ({ open }) => {
  const prepare = ({ combats }) => (combats[0].combatants[1].hidden = true);
  const table = await open({ cast: [HERO, { from: "Bandit Archer" }], prepare });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.page.evaluate(fakeDiceSoNice);
  await gm.page.evaluate(() => setInterval(() => thrown.forEach(({ land }) => land()), 20));
  await gm.seed(2);
  await gm.begin();
  const wound = player.cards.filter({ hasText: /Shieldmaiden (now has|is down|dies)/ }).first();
  await playAlong([gm, player], async () => {
    // She has nobody in sight to attack.
    const guard = player.prompt.button("Guard");
    if (await guard.isVisible()) await guard.click({ timeout: 500 }).catch(() => {});
    return wound.count();
  });
  await expect(wound.locator(".bbb-party", { hasText: PC }).locator(".bbb-total")).toBeVisible();
  await expect(wound.locator(".bbb-party").first()).toHaveText("Someone unseen");
  await expect(player.page.locator("#chat")).not.toContainText(/archer|bow/i);
  const throws = await gm.page.evaluate(() => thrown.map(({ speaker, users }) => `${speaker}: ${users ?? "all"}`));
  expect(new Set(throws)).toEqual(new Set([`${PC}: all`, `The fight: ${table.world.users[0]._id}`]));
});

test("a hidden hero's cards go to her player and the GM", ALL, async ({ open }) => {
  const prepare = ({ scenes }) => (scenes[0].tokens[0].hidden = true);
  const table = await open({ players, cast: [HERO], prepare });
  const [gm, player, other] = [await table.sit(GM), await table.sit("Player 1"), await table.sit("Player 2")];
  await (await player.sheet(PC)).getByRole("button", { name: "Athletics" }).click();
  for (const seat of [gm, player]) await expect(seat.cards).toContainText([PC]);
  await expect.poll(() => other.page.evaluate(() => game.messages.size)).toBe(1);
  await expect(other.page.locator("#chat .message")).toHaveCount(0);
});

/** Notes each secret that is ever on the page, if only for a moment. It runs in the page. */
function watchFor(secrets: string[]) {
  window.leaks = new Set();
  const look = () => {
    const html = document.body.innerHTML;
    for (const secret of secrets) if (html.includes(secret)) leaks.add(secret);
  };
  new MutationObserver(look).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  look();
}

/** The lines that tell of harm to the hero, in the order of the log. */
function harmSeenBy(seat) {
  return seat.cards
    .locator(":is(.bbb-outcome-bad, .bbb-outcome-grave, .bbb-outcome-fatal) > span:last-child")
    .filter({ hasText: new RegExp(`^${PC} (now has|is down|takes a?|loses \\d|dies|is dead|is incap|passes)`) })
    .allTextContents();
}

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: a player learns no secret, and sees all that befalls her own character`,
    tagged(ruleset),
    async ({ open }) => {
      const table = await open({
        ruleset,
        cast: [HERO, { from: "Sorcerer", changes: { prototypeToken: { actorLink: true } } }, { from: "Hammer Knight" }],
        prepare({ scenes: [{ tokens }], actors }) {
          Object.assign(tokens[1], { name: "Old pedlar", texture: { src: "icons/svg/mystery-man.svg" } });
          tokens[2].hidden = true;
          for (const item of actors[2].items) item.name = `Secret ${item.name}`;
          actors[1].items.push({ ...actors[0].items.find(({ type }) => type === "skill"), _id: "private000000000" });
          actors[1].items.at(-1).system = { ...actors[1].items.at(-1).system, key: "poisons" };
          actors[1].items.at(-1).name = "Poisons";
        },
      });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      const [, sorcerer, knight] = table.world.actors;
      await player.page.evaluate(watchFor, [
        sorcerer.name,
        sorcerer.img,
        knight.name,
        knight.img,
        "Secret ",
        "Poisons",
      ]);
      const unhurt = await gm.page.evaluate(() => game.actors.getName("Shieldmaiden").system.toObject());
      const privateCards = [];
      const rollPrivately = async () => {
        for (const mode of ["GM only", "Blind", "Self"]) {
          await rollMode(gm, mode);
          await gm.page.evaluate(() =>
            game.system.api.useItem(game.actors.getName("Sorcerer").items.getName("Poisons")),
          );
          privateCards.push(table.world.messages.at(-1)._id);
        }
        await rollMode(gm, "Public");
      };

      await gm.seed(4);
      await rollPrivately();
      for (const [attacker, mode] of [
        ["Hammer Knight", "Public"],
        ["Old pedlar", "Public"],
        ["Old pedlar", "Blind"],
      ]) {
        await rollMode(gm, mode);
        await strike(gm, attacker, PC);
        await rollMode(gm, "Public");
        await apply(gm);
      }
      await expect(player.cards.filter({ hasText: "Old pedlar" })).toHaveCount(1);
      await gm.page.evaluate(async (system) => {
        await game.actors.getName("Shieldmaiden").update({ system });
      }, unhurt);

      await expect.poll(async () => (await gm.fighter(PC)).statuses).toEqual([]);
      // With these dice, the hero is hurt, and is still standing when the hidden knight comes to strike.
      if (["clash", "maim"].includes(ruleset)) await gm.seed(1);
      await gm.begin();
      await expect.poll(async () => (await gm.stored()).fight.stage).toBe("running");
      await rollPrivately();
      const unseenBlows = player.cards
        .filter({ hasText: "Someone unseen" })
        .filter({ has: player.page.locator(".bbb-party", { hasText: PC }) });
      await playAlong([gm, player], async () => (await gm.stored()).fight.round > 3 || isOver(gm));
      await expect.poll(async () => (await gm.stored()).pending).toBe(null);

      await expect(gm.cards.filter({ hasText: "Secret " }).first()).toBeVisible();
      await expect(unseenBlows.first()).toBeVisible();
      await expect(
        player.cards.locator(".bbb-party:has-text('Someone unseen') :is(.bbb-dice, .bbb-total, small, img)"),
      ).toHaveCount(0);
      expect((await harmSeenBy(gm)).length).toBeGreaterThan(0);
      await expect.poll(() => harmSeenBy(player)).toEqual(await harmSeenBy(gm));
      expect(new Set(privateCards).size).toBe(6);
      for (const id of privateCards)
        await expect(player.page.locator(`#chat [data-message-id="${id}"] .bbb-card`)).toHaveCount(0);
      expect(await player.page.evaluate(() => [...leaks])).toEqual([]);
    },
  );
}
