import { asData, asList, asText } from "../../shared/json.ts";
import { getDragEventData, h } from "../apps/html.ts";
import { Actor, tokensInView, viewedScene, type TokenDocument } from "../documents/actors.ts";
import { combats } from "../documents/combats.ts";
import { observers } from "../documents/database.ts";
import { classFor, isGameMaster } from "../documents/registry.ts";
import { currentUser, targets } from "../documents/users.ts";
import { Hooks } from "../game/hooks.ts";
import { fromUuid } from "../game/uuid.ts";
import { detached } from "../strict.ts";
import { showHud } from "./token-hud.ts";

function isTargeted(token: TokenDocument): boolean {
  return [...targets].some(({ document }) => document === token);
}

function toggleTarget(token: TokenDocument): void {
  const on = !isTargeted(token);
  const placeable = {
    document: token,
    get actor() {
      return token.actor;
    },
  };
  targets.clear();
  if (on) targets.add(placeable);
  Hooks.callAll("targetToken", currentUser(), placeable, on);
}

function bar(token: TokenDocument, name: string): HTMLElement | false {
  const { value = 0, max = 0 } = token.getBarAttribute(name) ?? {};
  return (
    token.isOwner &&
    max > 0 &&
    h("progress", { className: name, max, value: Math.max(0, value), ariaLabel: `${value} of ${max}` })
  );
}

function piece(token: TokenDocument, redraw: () => void): HTMLElement {
  const { actor } = token;
  const face = h(
    "button",
    { className: "face", ariaLabel: `Target ${token.name}`, ariaPressed: String(isTargeted(token)) },
    actor && h("img", { src: actor.img, alt: "", draggable: false }),
  );
  face.onclick = () => {
    toggleTarget(token);
    redraw();
  };
  face.oncontextmenu = (event) => {
    event.preventDefault();
    if (actor?.isOwner) detached(showHud(token, actor));
  };
  const icons = asList(actor?._source["effects"]).map(({ img, name }) =>
    h("img", { src: asText(img), alt: asText(name), title: asText(name) }),
  );
  const combat = combats().find(({ _source }) => _source["active"]);
  const idle = isGameMaster() && combat && !combat.turns.some((combatant) => combatant.token === token);
  const join = (): unknown =>
    combat?.createEmbeddedDocuments("Combatant", [
      { tokenId: token.id, sceneId: token.parent?.id, actorId: token.actorId },
    ]);
  return h(
    "figure",
    { className: `token disposition${String(token._source["disposition"])}` },
    face,
    h("span", { className: "token-statuses" }, ...icons),
    bar(token, "bar1"),
    bar(token, "bar2"),
    h("figcaption", {}, token.name),
    actor?.visible &&
      h(
        "button",
        { ariaLabel: `Sheet of ${token.name}`, onclick: () => detached(actor.sheet.render({ force: true })) },
        "Sheet",
      ),
    idle && h("button", { onclick: () => detached(join()) }, "Join the fight"),
  );
}

async function placeToken(dragData: unknown): Promise<void> {
  const dropped = isGameMaster() && (await fromUuid(asText(asData(dragData)["uuid"])));
  if (!(dropped instanceof Actor)) return;
  const actor = dropped.pack ? await Actor.create(dropped.toObject()) : dropped;
  const scene = viewedScene() ?? (await classFor("Scene").create({ name: "The yard" }));
  await scene?.createEmbeddedDocuments("Token", [
    { ...asData(actor?._source["prototypeToken"]), name: actor?.name, actorId: actor?.id },
  ]);
}

/** Tokens in a row for each side, in place of a map. */
export function board(): HTMLElement {
  const element = h("main", { id: "board" });
  const draw = (): void => {
    const tokens = tokensInView().filter(({ hidden }) => !hidden || isGameMaster());
    const sides = Map.groupBy(tokens, ({ _source }) => Number(_source["disposition"]));
    const rows = [...sides]
      .toSorted(([a], [b]) => a - b)
      .map(([, side]) => h("div", {}, ...side.map((token) => piece(token, draw))));
    element.replaceChildren(
      ...rows,
      h(
        "p",
        {},
        tokens.length > 0
          ? "Click a token to target it. Right-click your own for its bars and icons."
          : "No tokens. A GM can drop actors here, or straight on the tracker.",
      ),
    );
  };
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = (event) => {
    event.preventDefault();
    detached(placeToken(getDragEventData(event)));
  };
  observers.push(({ type, action }) => {
    const irrelevant = ["ChatMessage", "Setting"].includes(type) || (type.startsWith("Combat") && action === "update");
    if (!irrelevant) draw();
  });
  draw();
  return element;
}
