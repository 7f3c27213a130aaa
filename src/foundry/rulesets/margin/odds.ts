import { fighterOf } from "../../../rules/core/scene.ts";
import type { Action, Contest, Declaration } from "../../../rules/margin/answers.ts";
import { meansOf } from "../../../rules/margin/attack.ts";
import { castingOf, castingPool, disturbance, spellOf } from "../../../rules/margin/casting.ts";
import { poolOf, type OpenPool } from "../../../rules/margin/checks.ts";
import { endsInShot, manoeuvreOf } from "../../../rules/margin/declarations.ts";
import { dodgePool, isDefenceless, parryPool } from "../../../rules/margin/defence.ts";
import { BANDS, type Band, type Pool } from "../../../rules/margin/events.ts";
import {
  averageOf,
  chanceToPass,
  chanceToWin,
  declarationOdds,
  parryIsWorse,
  type BandOdds,
} from "../../../rules/margin/odds.ts";
import { TO_TREAT, TREATMENT } from "../../../rules/margin/recovery.ts";
import type { Margin, Spell } from "../../../rules/margin/types.ts";
import { powerIn } from "../../../rules/margin/uses.ts";
import { modifierNotes, riderNotes } from "../../views/uses.ts";
import type { OddsBar, Tone } from "../../views/form.ts";
import { decimal, list, t } from "../../lib/words.ts";
import type { ViewContext } from "../../views/view.ts";
import { poolText, weaponName } from "./words.ts";

const TONES: Record<Band, Tone> = { miss: "even", stun: "good", wound: "bad", bleed: "grave", horrible: "fatal" };

export interface Outlook {
  odds: OddsBar[];
  notes: string[];
  warnings: string[];
}

export function newOutlook(): Outlook {
  return { odds: [], notes: [], warnings: [] };
}

function bandBar(label: string, odds: BandOdds): OddsBar {
  return {
    label,
    parts: BANDS.map((band) => ({ label: t(`margin.band.${band}`), chance: odds[band], tone: TONES[band] })),
  };
}

function eitherBar(label: string, chance: number, yes: string, no: string): OddsBar {
  return {
    label,
    parts: [
      { label: yes, chance, tone: "good" },
      { label: no, chance: 1 - chance, tone: "even" },
    ],
  };
}

export function passBar(label: string, pool: Pool, difficulty: number): OddsBar {
  const needed = t("margin.odds.needs", { what: label, difficulty });
  return eitherBar(needed, chanceToPass(pool, difficulty), t("margin.odds.pass"), t("margin.odds.fail"));
}

export function contestBar({ scene }: ViewContext<Margin>, id: string, terms: Contest): OddsBar {
  const chance = chanceToWin(
    poolOf(scene, id, terms.traits, terms.modifier),
    poolOf(scene, terms.foe, terms.against, terms.foeModifier),
  );
  return eitherBar(t("margin.deeds.contest"), chance, t("margin.odds.win"), t("margin.odds.lose"));
}

export function castBar(
  context: ViewContext<Margin>,
  id: string,
  spell: Spell,
  difficulty: number,
  modifier: number,
): OddsBar {
  const { scene } = context;
  return passBar(
    context.item(id, spell.id),
    castingPool(scene, id, spell, modifier),
    difficulty + disturbance(scene, id),
  );
}

export function treatBar({ scene }: ViewContext<Margin>, id: string, modifier: number): OddsBar {
  return passBar(t("margin.action.treat"), poolOf(scene, id, TREATMENT, modifier), TO_TREAT);
}

/** Where a roll's modifiers come from. */
export function poolNotes(context: ViewContext<Margin>, { fighter, counted }: OpenPool): string[] {
  return counted ? modifierNotes(context, fighter, [counted.target], counted.means) : [];
}

/** What modifiers and uses add to an attack with this weapon. */
export function attackNotes(context: ViewContext<Margin>, id: string, weapon: string | null): string[] {
  const means = meansOf(fighterOf(context.scene, id), weapon);
  return [...modifierNotes(context, id, ["attack", "damage"], means), ...riderNotes(context, id, weapon)];
}

/** What a drafted declaration may come to. The target's own is sealed, so attacks are weighed both ways. It builds on
 * what has been said of the declaration's `uses`. */
export function outlookOf(
  context: ViewContext<Margin>,
  id: string,
  declaration: Declaration,
  uses = newOutlook(),
): Outlook {
  const { scene } = context;
  const manoeuvre = manoeuvreOf(declaration, endsInShot(scene, id, declaration));
  const all = declarationOdds(scene, id, declaration);
  const several = all.some(({ swing }) => swing.further);
  const hint = several && manoeuvre === "precise" ? "eachPrecise" : manoeuvre;
  const outlook: Outlook = {
    odds: [...uses.odds],
    notes: [...(hint ? [t(`margin.manoeuvreHint.${hint}`)] : []), ...uses.notes],
    warnings: [...uses.warnings],
  };
  if (several) {
    const weapons = list(all.map(({ swing }) => weaponName(context, id, swing.weapon)));
    outlook.notes.push(t("margin.odds.several", { count: all.length, weapons }));
  }
  const swings = [...new Set(all)];
  const mixed = new Set(swings.map(({ swing }) => swing.weapon)).size > 1;
  for (const { swing, pool, undefended, defending } of swings) {
    const weapon = weaponName(context, id, swing.weapon);
    const target = context.name(swing.target);
    const name = mixed ? t("margin.odds.withWeapon", { target, weapon }) : target;
    if (isDefenceless(scene, swing.target)) outlook.odds.push(bandBar(t("margin.odds.helpless", { name }), undefended));
    else {
      outlook.odds.push(
        bandBar(t("margin.odds.undefended", { name }), undefended),
        bandBar(t("margin.odds.defending", { name }), defending),
      );
    }
    outlook.notes.push(t("margin.odds.rolls", { what: weapon, pool: poolText(context, pool) }));
    outlook.notes.push(
      ...attackNotes(context, id, swing.weapon),
      ...modifierNotes(context, swing.target, ["defence", "armor"]),
    );
  }
  for (const action of declaration.actions) weigh(context, id, action, declaration, outlook);
  return {
    odds: [...new Map(outlook.odds.map((bar) => [bar.label, bar])).values()],
    notes: [...new Set(outlook.notes)],
    warnings: [...new Set(outlook.warnings)],
  };
}

function castingNotes(context: ViewContext<Margin>, id: string, item: string, modifier: number): string[] {
  const spell = castingOf(fighterOf(context.scene, id), item);
  const pool = castingPool(context.scene, id, spell, modifier);
  const difficulty = spell.stats.difficulty + disturbance(context.scene, id);
  const what = t("margin.odds.needs", { what: t("margin.action.cast"), difficulty });
  return [t("margin.odds.rolls", { what, pool: poolText(context, pool) }), ...poolNotes(context, pool)];
}

function weigh(
  context: ViewContext<Margin>,
  id: string,
  action: Action,
  declaration: Declaration,
  outlook: Outlook,
): void {
  const { scene } = context;
  const { modifier, defenceModifier } = declaration;
  const rolls = (pool: OpenPool): void => {
    outlook.notes.push(
      t("margin.odds.rolls", { what: t(`margin.action.${action.action}`), pool: poolText(context, pool) }),
      ...poolNotes(context, pool),
    );
  };
  switch (action.action) {
    case "dodge":
      return rolls(dodgePool(scene, id, manoeuvreOf(declaration, false) === "totalDefence", defenceModifier));
    case "parry":
      if (parryIsWorse(scene, id, action.item)) {
        const parry = decimal(averageOf(parryPool(scene, id, action.item, defenceModifier)));
        const dodge = decimal(averageOf(dodgePool(scene, id, false, defenceModifier)));
        outlook.warnings.push(t("margin.odds.parryWorse", { parry, dodge }));
      }
      return rolls(parryPool(scene, id, action.item, defenceModifier));
    case "cast": {
      const spell = spellOf(fighterOf(scene, id), action.spell);
      if (powerIn(scene, id, action)) outlook.notes.push(...castingNotes(context, id, action.spell, modifier));
      else if (spell?.stats.difficulty)
        outlook.odds.push(castBar(context, id, spell, spell.stats.difficulty, modifier));
      else outlook.notes.push(t("margin.odds.gmSets"));
      outlook.notes.push(t("margin.odds.disturbed"));
      return;
    }
    case "treat":
      outlook.odds.push(treatBar(context, id, modifier));
      return;
    default:
      return;
  }
}
