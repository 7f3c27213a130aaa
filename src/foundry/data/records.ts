const { fields } = foundry.data;

/** Fights and cards are JSON strings, replaced whole: Foundry merges objects, which would bring removed keys back. */

const combatSchema = () => ({
  fight: new fields.StringField({ required: true }),
  papers: new fields.StringField({ required: true }),
});

export class CombatData extends foundry.abstract.TypeDataModel<ReturnType<typeof combatSchema>, Combat.Implementation> {
  static override defineSchema(): ReturnType<typeof combatSchema> {
    return combatSchema();
  }
}

const cardSchema = () => ({ story: new fields.StringField({ required: true }) });

export class CardData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }
}

/** The welcome card stores nothing: it is drawn from the world as it stands. */
export class WelcomeData extends foundry.abstract.TypeDataModel<Record<never, never>, ChatMessage.Implementation> {
  static override defineSchema(): Record<never, never> {
    return {};
  }
}
