import { DAY, type Downtime } from "../../../rules/core/downtime-terms.ts";
import { needs, obstacleTo } from "../../../rules/core/downtime.ts";
import { tiredItems } from "../../../rules/core/magic/powers.ts";
import type { Types } from "../../../rules/core/ruleset.ts";
import { everyone, fighterOf } from "../../../rules/core/scene.ts";
import { BoundScene } from "../../fight/bound-scene.ts";
import { LiveFight } from "../../fight/live.ts";
import { glyph } from "../../lib/system.ts";
import { counted, list, t } from "../../lib/words.ts";
import { actorBasics } from "../../store/fighters.ts";
import { companions, isAway, isPlayers } from "../../store/party.ts";
import type { CampaignView } from "../../views/campaign.ts";
import { applicable } from "../../views/wording.ts";
import { loadOf } from "../things/load.ts";

/** What the party window shows. */

const ICONS = { treat: glyph("bandage-roll"), repair: glyph("anvil"), rest: glyph("campfire") };

function rowOf(campaign: CampaignView<Types>, bound: BoundScene, actor: Actor): object {
  const { recovery } = campaign;
  const [{ uuid }, { coin, mending }] = [actor, actorBasics(actor)];
  const fighter = fighterOf(bound.scene, uuid);
  const alive = fighter.life === "alive";
  const nights = recovery.nightsToHeal - mending;
  return {
    uuid,
    name: bound.name(uuid),
    portrait: bound.portrait(uuid),
    along: !isAway(actor),
    alongLabel: t("party.along", { name: bound.name(uuid) }),
    opens: actor.visible,
    ailing: !alive || recovery.rules.ailing(fighter),
    state: alive ? campaign.state(fighter) : [t(`life.${fighter.life}`)],
    notes: applicable(
      alive && recovery.nightsToHeal > 1 && recovery.isHurt(fighter) && counted("party.nightsToHeal", nights),
      tiredItems(fighter).length > 0 &&
        t("party.spent", { things: list(tiredItems(fighter).map(({ id }) => bound.item(uuid, id))) }),
      ...Object.values(fighter.effects ?? {}).map(({ name }) => name),
    ),
    damaged: list(recovery.damaged(fighter).map(({ item }) => bound.item(uuid, item.id))),
    load: loadOf(fighter),
    coin: t("things.figure", { figure: coin }),
  };
}

export function membersOf(campaign: CampaignView<Types>): object[] {
  const shown = companions().filter(
    (actor) => game.user.isGM || (!isAway(actor) && (actor.visible || isPlayers(actor))),
  );
  const bound = BoundScene.of(shown);
  return shown.filter(({ uuid }) => bound.visible(uuid)).map((actor) => rowOf(campaign, bound, actor));
}

/** The GM's buttons, with whoever would get nothing from each and why. */
export function offersTo({ recovery }: CampaignView<Types>, party: Actor[], terms: Omit<Downtime, "activity">): object {
  const bound = BoundScene.of(party);
  const { scene } = bound;
  const needing = (activity: Downtime["activity"]): string[] =>
    everyone(scene).filter((id) => needs(recovery, fighterOf(scene, id), activity));
  const obstacles = (activity: Downtime["activity"]): { id: string; reason: string }[] =>
    needing(activity).flatMap((id) => {
      const refusal = obstacleTo(recovery, scene, id, { ...terms, activity, seconds: DAY });
      return refusal ? [{ id, reason: refusal.reason }] : [];
    });
  const fighting = party.some((actor) => LiveFight.combatOf(actor));
  const activities = ["treat", "repair", "rest"] as const;
  const warnings = activities.flatMap((activity) =>
    [...Map.groupBy(obstacles(activity), ({ reason }) => reason)].map(([reason, stopped]) =>
      t(`party.cannot.${activity}`, {
        names: list(stopped.map(({ id }) => bound.name(id))),
        why: t(`party.why.${reason}`),
      }),
    ),
  );
  const patients = needing("treat").map((id) => bound.name(id));
  return {
    fighting,
    warnings: fighting
      ? [t("party.fighting")]
      : applicable(patients.length > 0 && t("party.peril", { names: list(patients) }), ...warnings),
    activities: activities.map((activity) => ({
      activity,
      icon: ICONS[activity],
      label: t(`party.do.${activity}`),
      takes: t(`party.takes.${activity}`),
      urgent: activity === "treat" && patients.length > 0,
      idle: fighting || (activity !== "rest" && needing(activity).length === obstacles(activity).length),
    })),
    comforts: recovery.comforts.map((name) => ({ name, label: t(`party.comfort.${name}`), on: terms[name] })),
  };
}
