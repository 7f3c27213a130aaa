import type { FighterData } from "../store/actor-model.ts";
import type { ItemData } from "../store/item-model.ts";
import type { CardModel, CombatModel, NoteModel, WelcomeModel } from "../store/record-models.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: { character: typeof FighterData; npc: typeof FighterData };
    Item: {
      weapon: typeof ItemData;
      armor: typeof ItemData;
      shield: typeof ItemData;
      skill: typeof ItemData;
      trait: typeof ItemData;
      spell: typeof ItemData;
      gear: typeof ItemData;
    };
    Combat: { base: typeof CombatModel };
    ChatMessage: { card: typeof CardModel; note: typeof NoteModel; welcome: typeof WelcomeModel };
  }
  interface SettingConfig {
    "blow-by-blow.ruleset": string;
    "blow-by-blow.pace": string;
    "blow-by-blow.foes": string;
    "blow-by-blow.carrying": boolean;
    "blow-by-blow.arrange": boolean;
    "blow-by-blow.mapMarks": boolean;
    "blow-by-blow.referee": string;
    "blow-by-blow.format": number;
    "blow-by-blow.welcomed": boolean;
    "blow-by-blow.staleIcons": boolean;
    [option: `blow-by-blow.option-${string}`]: string | boolean;
  }
  interface FlagConfig {
    Actor: { "blow-by-blow": { selfCheck?: boolean; sample?: string } };
    Combat: { "blow-by-blow": { selfCheck: boolean } };
    Scene: { "blow-by-blow": { selfCheck: boolean } };
  }
  interface AssumeHookRan {
    ready: never;
  }
}
