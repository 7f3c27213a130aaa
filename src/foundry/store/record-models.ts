const { fields } = foundry.data;

/** Fights and cards are JSON strings, replaced whole: Foundry merges objects, which would bring removed keys back. */

const combatSchema = () => ({
  fight: new fields.StringField({ required: true }),
  papers: new fields.StringField({ required: true }),
  spares: new fields.ObjectField(),
});

export class CombatModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof combatSchema>,
  Combat.Implementation
> {
  static override defineSchema(): ReturnType<typeof combatSchema> {
    return combatSchema();
  }
}

const cardSchema = () => ({ story: new fields.StringField({ required: true }) });

export class CardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof cardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof cardSchema> {
    return cardSchema();
  }
}

const noteSchema = () => ({
  ...cardSchema(),
  state: new fields.StringField({ required: true, choices: ["doing", "done", "undoing", "undone"], initial: "done" }),
});

export class NoteModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof noteSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof noteSchema> {
    return noteSchema();
  }
}

/** The welcome card stores nothing: it is drawn from the world as it stands. */
export class WelcomeModel extends foundry.abstract.TypeDataModel<Record<never, never>, ChatMessage.Implementation> {
  static override defineSchema(): Record<never, never> {
    return {};
  }
}
