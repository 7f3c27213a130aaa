import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { allTogether, withoutUses } from "../play.ts";

const [SHIELD, WITCH, KNIGHT, BANDIT] = ["Shieldmaiden", "Hedge Witch", "Hammer Knight", "Bandit"];
const cast = [
  { from: SHIELD, player: "Player 1" },
  { from: WITCH, player: "Player 2" },
  { from: KNIGHT },
  { from: BANDIT },
];

async function choose(form, first: string, second?: string) {
  const chip = (slot, name) => form.root.getByRole("group", { name: slot }).getByRole("button", { name, exact: true });
  await chip("First action", first).click();
  await expect(chip("First action", first)).toHaveAttribute("aria-pressed", "true");
  if (!second) return form;
  await chip("Second action", second).click();
  await expect(chip("Second action", second)).toHaveAttribute("aria-pressed", "true");
  return form;
}

for (const generation of GENERATIONS) {
  const tag = generation === 13 ? "@all" : [];

  test(
    `a GM and two players fight from a charge to a rewritten injury on v${generation}`,
    { tag },
    async ({ open }) => {
      const table = await open({
        ruleset: "margin",
        generation,
        players: ["Player 1", "Player 2"],
        cast,
        prepare: withoutUses,
      });
      const [gm, one, two] = await Promise.all([GM, "Player 1", "Player 2"].map((name) => table.sit(name)));
      const card = (text: string | RegExp) => two.cards.filter({ hasText: text });
      await allTogether(gm);
      await (await gm.ruleOn(KNIGHT, "Reach and footing")).set({ [`Apart from ${SHIELD}`]: true });
      await gm.deed.press("Apply");
      await expect(one.combatant(KNIGHT)).toContainText(`Apart from ${SHIELD}`);
      await gm.begin();

      // Round 1: a charge meets a shield, and an all-out attack spoils a spell and opens a bleed.
      const knight = await (await choose(await gm.prompt.row(KNIGHT), "Move", "Attack")).set({ Target: SHIELD });
      await expect(knight.root).toContainText("A charge:");
      const bandit = await (await choose(await gm.prompt.row(BANDIT), "Attack", "Attack")).set({ Target: WITCH });
      await bandit.press("Precise");
      await expect(bandit.root).toContainText("A precise attack:");
      await bandit.press("All-out");
      await expect(bandit.root).toContainText("An all-out attack:");
      await gm.prompt.press("Seal all 2");
      await one.prompt.set({ Target: BANDIT });
      await expect(one.prompt.field("Parry with").locator(":checked")).toHaveText("Heavy shield (wood)");
      // 2d8 against d6.
      await expect(one.prompt.root.locator(".bbb-odds")).toHaveText([
        /Bandit, undefended.*9% miss.*31% stun.*39% wound.*19% bleed.*3% horrible/s,
        /Bandit, defending.*36% miss/s,
      ]);
      await one.prompt.press("Seal the actions");
      await (await choose(two.prompt, "Cast", "Pass")).set({ Spell: "Flame dart", Target: BANDIT });
      // Initiative is rolled in order of name: Bandit, Hammer Knight, Hedge Witch, Shieldmaiden.
      await gm.dice([6, 6], [6, 6], [2, 2], [1, 1]);
      await gm.dice([3, 3], 2, 1, [6, 6], 1, 2, [4, 4], [5, 5], [4, 4], [3, 2], 2, 2, 1);
      await two.prompt.press("Seal the actions");
      await expect(two.prompt.root).toContainText("Round 2");
      await gm.diceSpent();
      await expect(card("All-out attack").locator("[aria-current]")).toHaveText(["Stun 1–4", "Bleed 9–12"]);
      await expect(card(/Charge\s+Hammer Knight/)).toContainText(/Parry with Heavy shield.*is not hit/s);
      await expect(card(/Charge\s+Hammer Knight/).locator(".bbb-total")).toHaveText(["8", "9"]);
      await expect(card("The spell fails, at difficulty 10.")).toContainText("adds 3 to the difficulty");
      await expect(card("Armour stops 1.")).toContainText("Bandit loses 1 Stun, leaving 11.");
      await expect
        .poll(() => one.fighter(WITCH))
        .toMatchObject({
          margin: { stunLost: 1, woundsLost: 3, bleeds: 1 },
          statuses: ["bleeding", "wounded"],
        });

      // Round 2: the bleed is treated, total defence turns one blow, and plate can't turn the next.
      await choose(await gm.prompt.row(KNIGHT), "Pass", "Pass");
      await expect((await choose(await gm.prompt.row(BANDIT), "Dodge", "Dodge")).root).toContainText("Total defence:");
      await gm.prompt.press("Seal all 2");
      await (await choose(two.prompt, "Treat")).press("Seal the actions");
      await (await choose(one.prompt, "Attack", "Attack")).set({ Target: BANDIT });
      await one.prompt.press("All-out");
      await one.prompt.field("Target").nth(1).selectOption({ label: KNIGHT });
      await gm.dice([2, 2], [1, 1], [8, 6], [6, 6], [5, 5], [3, 3], 2, [8, 8], 3, 7, 1);
      await one.prompt.press("Seal the actions");
      await expect(gm.prompt.root).toContainText("7 damage of a possible 8. Suggested: Head, killed.");
      await expect(gm.prompt.button("Confirm the injury")).toBeEnabled();
      await expect(one.combatant(BANDIT)).toContainText("Total defence");
      await gm.prompt.set({ Location: "Right arm", Injury: "crippled", "The injury, in words": "Elbow smashed" });
      await gm.dice(2);
      await gm.prompt.press("Rewrite the injury");
      await expect(two.prompt.root).toContainText("Round 3");
      await gm.diceSpent();
      await expect(card(`${WITCH} stops bleeding.`)).toHaveCount(1);
      await expect(card("+2 two Dodges").locator(".bbb-total")).toHaveText(["4", "4"]);
      await expect(card("past armour of 8")).toContainText(/Right arm, crippled “Elbow smashed”.*drops the Maul/s);
      await expect
        .poll(() => one.fighter(KNIGHT))
        .toMatchObject({
          life: "alive",
          margin: { woundsLost: 9, bleeds: 1 },
          items: { Maul: { equipped: false } },
          statuses: ["bleeding", "crippled", "wounded"],
        });
      await expect(await gm.sheet(KNIGHT)).toContainText("Right arm, crippled “Elbow smashed”");
    },
  );

  test(
    `the GM's menu, verdicts and a change of target all work on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const RANGER = "Ranger";
      const gm = await (
        await open({
          ruleset: "margin",
          generation,
          cast: [{ from: RANGER }, { from: BANDIT, tokens: 3 }, { from: WITCH }],
          prepare(world) {
            withoutUses(world);
            const { items } = world.actors.find(({ name }) => name === WITCH);
            items.find(({ name }) => name === "Flame dart").system.margin.difficulty = 0;
          },
        })
      ).sit(GM);
      await allTogether(gm);
      const rule = async (deed: string, values: object, button: string, told: string) => {
        await (await (await gm.ruleOn("Bandit 3", deed)).set(values)).press(button);
        await expect(gm.cards.last()).toContainText(told);
        await expect(gm.deed.root).toBeHidden();
      };
      await gm.begin();
      await gm.dice([3, 4], 2, 5, 4);
      await rule("Check", { "Bandit 3 adds": "Swords d6" }, "Roll", "Bandit 3 succeeds, needing 7.");
      await rule("Contest", { Against: RANGER }, "Roll", "Ranger wins.");
      await rule("Harm or heal", { Points: "Stun" }, "Apply", "Bandit 3 loses 3 Stun, leaving 9.");
      await rule("Injure", { Location: "Left leg", Injury: "crippled" }, "Apply", "Left leg, crippled");
      await rule("Mend", {}, "Apply", "is rid of an injury");
      await rule("Reach and footing", { Prone: true, "To all rolls": 1 }, "Apply", "Prone · +1 to all rolls");
      await expect.poll(() => gm.fighter("Bandit 3")).toMatchObject({ statuses: ["prone"] });

      await choose(await gm.prompt.row("Bandit 1"), "Pass", "Pass");
      await (
        await choose(await gm.prompt.row("Bandit 2"), "Improvise", "Pass")
      ).set({ "In your own words": "Throws sand" });
      await (await choose(await gm.prompt.row(WITCH), "Cast", "Pass")).set({ Spell: "Flame dart", Target: "Bandit 1" });
      await choose(await gm.prompt.row("Bandit 3"), "Move", "Parry");
      const ranger = await choose(await gm.prompt.row(RANGER), "Grab", "Parry");
      await expect(ranger.root).toContainText("This parry is worse than a dodge: 9.0 on average, against 10.0.");
      await (await choose(ranger, "Attack", "Dodge")).set({ Target: "Bandit 1" });
      await gm.dice([1, 1], [2, 2], [1, 1], [8, 6], [5, 5], [5, 5]);
      await gm.prompt.press("Seal all 5");
      await expect(gm.prompt.root).toContainText("casts Flame dart. How hard is it?");
      await gm.prompt.press("Roll");
      await expect(gm.prompt.root).toContainText("Casts Flame dart on Bandit 1. What happens?");
      await gm.prompt.set({ Effect: "Condition", Condition: "Killed" });
      await gm.prompt.press("So be it");
      await expect(gm.prompt.root).toContainText("The target is out of the fight. Pick another");
      await gm.dice([1, 1], 6, 6, 1);
      await gm.prompt.press("Bandit 2");
      await expect(gm.prompt.root).toContainText("Throws sand");
      await gm.prompt.press("Contest");
      await gm.prompt.set({ Against: RANGER, Effect: "Condition", Condition: "Disarmed" });
      await gm.prompt.press("Roll");
      await expect(gm.cards.filter({ hasText: "Ranger drops the Longbow." })).toHaveCount(1);
      await expect(gm.cards.last()).toContainText("Gets up");
      await gm.diceSpent();
    },
  );
}

test("a weapon is drawn, and two weapons then make two attacks for one action", { tag: "@all" }, async ({ open }) => {
  const table = await open({
    ruleset: "margin",
    cast: [{ from: "Bandit Archer" }, { from: WITCH }],
    prepare(world) {
      const item = (wanted: string) => world.actors[0].items.find(({ name }) => name === wanted).system;
      item("Short bow").equipped = false;
      item("Dagger").quantity = 2;
    },
  });
  const gm = await table.sit(GM);
  await gm.begin();
  await choose(await gm.prompt.row(WITCH), "Dodge", "Dodge");
  const archer = await choose(await gm.prompt.row("Bandit Archer"), "Grab", "Attack");
  await archer.set({ Item: "Dagger", "Second weapon": "Dagger" });
  await gm.dice([6, 6], [1, 1], [8, 6], [7, 6]);
  await gm.prompt.press("Seal all 2");
  await expect(gm.cards.filter({ hasText: "−4 two weapons" }).locator(".bbb-total")).toHaveText(["4", "8", "3", "8"]);
  await gm.diceSpent();
});

test("the GM's prompt starts from each NPC's temperament", async ({ open }) => {
  const table = await open({
    ruleset: "margin",
    cast: [{ from: "Knight" }, { from: "Wolf" }, { from: WITCH }],
    prepare(world) {
      const temper = (wanted: string, temperament: string) =>
        Object.assign(world.actors.find(({ name }) => name === wanted).system, { temperament });
      temper("Knight", "steady");
      temper("Wolf", "reckless");
    },
  });
  const gm = await table.sit(GM);
  await gm.begin();
  await expect((await gm.prompt.row("Wolf")).root).toContainText("An all-out attack:");
  await expect((await gm.prompt.row("Knight")).field("Parry with").locator(":checked")).toHaveText(
    "Heavy shield (wood)",
  );
});
