import { expect, GM, test } from "../fixtures.ts";

const cast = [{ from: "Master Swordsman" }, { from: "Bandit", tokens: 2 }];

test("the forecast says what it leaves out, in its window and in the API", { tag: "@all" }, async ({ open }) => {
  const whip = { _id: "whip".padEnd(16, "0"), type: "weapon", name: "Whip", system: { maim: { defined: true } } };
  const gm = await (await open({ cast, prepare: (world) => world.actors[1].items.push(whip) })).sit(GM);
  await gm.tracker.getByRole("button", { name: "Forecast" }).click();
  const column = (name: string) => gm.page.locator("#bbb-forecast").getByRole("region", { name });
  await expect(column("Clash")).toContainText("Left out of Bandit 1 and Bandit 2, with no figures for Clash: Whip.");
  await expect(column("Maim")).not.toContainText("Whip");
  const { leftOut } = await gm.page.evaluate(() => game.system.api.forecast(game.combat.id, { fights: 1 }));
  const bandit = { fighter: expect.any(String), cause: "noFigures", names: ["Whip"] };
  expect(leftOut).toEqual([bandit, bandit]);
});

test("the API rejects arguments that don't fit, with a plain reason", { tag: "@all" }, async ({ open }) => {
  const gm = await (await open({ cast })).sit(GM);
  const outcomes = await gm.page.evaluate(() => {
    const { api } = game.system;
    const [combat, item] = [game.combat, game.actors.contents[0].items.contents[0]];
    const calls = [
      ["neither a Combat", api.fight, [42], [{}], [item], ["nope"], [{ id: combat.id }]],
      ["neither a Combat", api.forecast, [{ fights: 10 }]],
      [
        "don’t fit",
        api.forecast,
        ...[null, [], { fights: 0 }, { fights: "5" }, { figths: 1 }].map((each) => [combat, each]),
      ],
      ["neither an Item", api.useItem, [], [null], [{}]],
      ["does not exist", api.useItem, [""], ["Actor.x.Item"], [item.actor.uuid]],
      ["don’t fit", api.useItem, [item, []], [item, 3], [item, { modifier: NaN }]],
      ["neither an Item", api.postItem, [{}]],
      ["as text", api.openManual, [null], [7], ["running", {}]],
      ["has no", api.openManual, ["nope"], ["running", "No such heading"]],
    ];
    return Promise.all(
      calls.flatMap(([reason, call, ...tries]) =>
        tries.map((args) =>
          call(...args).then(
            () => [reason, "resolved"],
            ({ message }) => [reason, message],
          ),
        ),
      ),
    );
  });
  for (const [reason, outcome] of outcomes) expect(outcome).toContain(reason);
  expect(await gm.page.evaluate(async () => (await game.system.api.fight(game.combat.id)).stage)).toBe("muster");
  expect(await gm.page.evaluate(() => game.system.api.fight(null))).toBeNull();
});
