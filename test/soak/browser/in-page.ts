/** Runs in each page before anything else. It gives the soak a line that can be damaged, a hand, and a pair of eyes. */
export function equip() {
  // Painting would take most of the time, and nobody is watching.
  const still = new CSSStyleSheet();
  still.replaceSync("body { opacity: 0 } * { animation: none !important; transition: none !important }");
  document.adoptedStyleSheets.push(still);

  const soak = (globalThis.soak = { writesLeft: Infinity, held: null, noisy: false, state: 1 });
  const below = (count) => Math.floor(((soak.state = (soak.state * 48271) % 2147483647) / 2147483647) * count);
  const pick = (list) => list[below(list.length)];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const drawn = () => new Promise((done) => setTimeout(done, 15));
  soak.pick = pick;

  /** Heartbeats are one character long, and pass, so that the socket stays open. */
  const carry = (data, job) => (soak.held && data.length > 1 ? soak.held.push(job) : job());
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    const go = () => carry(data, () => send.call(this, data));
    if (data.includes("modifyDocument") && soak.writesLeft-- === 0) soak.held = [];
    if (!soak.noisy || !data.includes("system.blow-by-blow")) return go();
    for (const ms of pick([[0], [], [below(2500)], [0, below(5000)]])) setTimeout(go, ms);
  };
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(listener) {
      set.call(this, (event) => carry(event.data, () => listener(event)));
    },
  });
  soak.recover = () => {
    const jobs = soak.held ?? [];
    Object.assign(soak, { held: null, writesLeft: Infinity });
    for (const job of jobs) job();
  };

  const alter = (control) => {
    if (control.matches("button")) return control.click();
    if (control.type === "checkbox") control.checked = !control.checked;
    else if (control.matches("select")) control.selectedIndex = below(control.options.length);
    else if (control.type === "text") control.value = "words";
    else control.value = String(Math.min(Number(control.max || 9), Math.max(Number(control.min || 0), below(4))));
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  };

  /** Types a handful of dice, now and then with a slip, or else presses any of the row's buttons. */
  const roll = async (row) => {
    const asked = [...document.querySelector(`${row} .bbb-sentence`).textContent.matchAll(/(\d+)d(\d+)/g)];
    const faces = asked.flatMap(([, count, sides]) => Array.from({ length: count }, () => 1 + below(Number(sides))));
    const field = document.querySelector(`${row} input`);
    field.value = [...faces, ...(below(10) === 0 ? [101] : [])].join(pick([" ", ","]));
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await drawn();
    const button = pick(all(`${row} ${below(4) > 0 ? ".bbb-primary" : "[data-action=choose]"}:enabled`));
    button?.click();
    return button !== undefined;
  };

  /** Has this user roll these dice by hand, and no others. */
  soak.rollByHand = async (dice) => {
    await game.settings.set("core", "diceConfiguration", Object.fromEntries(dice.map((die) => [die, "manual"])));
  };

  /** Changes a few fields of one row in a window of forms, and presses a button that sends it. */
  soak.fill = async (window, least = 0) => {
    const key = pick(all(`${window} .bbb-row:not(.bbb-settled)`))?.dataset.row;
    if (key === undefined) return false;
    const row = `${window} [data-row="${key}"]`;
    document.querySelector(`${row} [data-action=unfold]`)?.click();
    if (document.querySelector(`${row} input[data-field=faces]`) && window === "#bbb-prompt") return roll(row);
    for (let [changes, tries] = [least + below(2) * below(4), 0]; tries < 12; tries++) {
      const choice = pick(all(`${row} [data-action=choose]:enabled`)) ?? all(`${window} [data-action=all]:enabled`)[0];
      if (changes-- <= 0 && choice) return (choice.click(), true);
      const controls = all(`${row} .bbb-field :is(button, input, select)`);
      // Fleeing and surrendering would end every fight in a round.
      const control = pick(controls.filter(({ dataset }) => !/flee|surrender/.test(dataset.value)));
      if (control) alter(control);
      await drawn();
    }
    return false;
  };

  /** Does whatever this seat could do to move the fight on. */
  soak.move = async () => {
    if (soak.held) return false;
    if (await soak.fill("#bbb-prompt")) return true;
    const actions = ["beginFight", "nextStep", "showPrompts", "askAgain"];
    const button = all("#combat-popout [data-action]").find(
      ({ dataset, textContent }) => actions.includes(dataset.action) && !/Review|Change/.test(textContent),
    );
    button?.click();
    return button !== undefined;
  };

  /** Makes a ruling from the menu of one of the tracker's rows, in any roll mode. */
  soak.rule = async () => {
    const setting = game.release.generation < 14 ? "rollMode" : "messageMode";
    const modes = setting === "rollMode" ? ["publicroll", "gmroll", "blindroll"] : ["public", "gm", "blind"];
    await game.settings.set("core", setting, pick(modes));
    pick(all("#combat-popout [data-action=ruleOnFighter]"))?.click();
    await new Promise((done) => setTimeout(done, 150));
    await soak.fill("#bbb-deed", 2);
    await new Promise((done) => setTimeout(done, 150));
    document.querySelector("#bbb-deed [data-action=close]")?.click();
  };

  /** Drags one of this user's tokens up to four spaces, whosever turn it is. */
  soak.drag = () => {
    const token = pick(canvas.scene.tokens.filter(({ isOwner }) => isOwner));
    const face = document.querySelector(`#board [data-token-id="${token?.id}"] .face`);
    if (!face) return;
    const { x, y } = face.getBoundingClientRect();
    const aside = () => (below(9) - 4) * canvas.scene.grid.size * canvas.stage.scale.x;
    const to = { clientX: x + aside(), clientY: y + aside() };
    face.dispatchEvent(new PointerEvent("pointerdown", { clientX: x, clientY: y, bubbles: true }));
    for (const type of ["pointermove", "pointerup"]) dispatchEvent(new PointerEvent(type, to));
  };

  soak.view = () => {
    const shown = all("#chat .bbb-card").map((card) => card.closest("[data-message-id]").dataset.messageId);
    const actors = game.combat.combatants.contents.flatMap(({ actor }) => actor ?? []);
    const sheets = actors.map(({ uuid, system, items, effects }) => [
      uuid,
      {
        system: system.toObject(),
        items: Object.fromEntries(items.contents.map((item) => [item.id, item.system.toObject()])),
        effects: effects.contents.map(({ flags }) => flags["blow-by-blow"] ?? {}),
      },
    ]);
    return {
      fight: game.combat.system.fight,
      sheets: Object.fromEntries(sheets),
      shown,
      tokens: game.combat.combatants.contents.flatMap(({ id, name, token }) =>
        token ? { id, name, spot: [token._source.x, token._source.y, token._source.elevation] } : [],
      ),
      icons: actors.map(({ name, system, effects }) => ({
        name,
        dead: system.life === "dead",
        worn: effects.contents.flatMap(({ statuses }) => [...statuses]),
      })),
      broken: all("#bbb-prompt, #combat-popout, #chat .bbb-card").flatMap(
        ({ textContent }) => /.{0,40}(BBB\.\w|undefined|NaN|\[object|\{\w+\}).{0,40}/.exec(textContent) ?? [],
      ),
    };
  };
}
