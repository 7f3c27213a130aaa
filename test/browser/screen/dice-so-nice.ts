/**
 * As much of Dice So Nice as bears on us. It throws the rolls of new and updated messages by itself unless a hook stops
 * it, and its dice land when the test says. It runs in the page.
 */
export function fakeDiceSoNice(hooks = ["diceSoNiceMessagePreProcess", "diceSoNiceMessageProcessed"]) {
  window.thrown = [];
  game.dice3d = {
    showForRoll: (roll, user, everyone, users, blind, _messageId, speaker) =>
      new Promise((land) =>
        thrown.push({ formula: roll.formula, user: user.name, speaker: speaker?.alias, everyone, users, blind, land }),
      ),
  };
  const throwAgain = (message, changed) => {
    if (!changed.rolls?.length) return;
    const interception = { willTrigger3DRoll: true };
    for (const hook of hooks) Hooks.callAll(hook, message.id, interception);
    if (interception.willTrigger3DRoll) thrown.push({ formula: "again", land() {} });
  };
  Hooks.on("createChatMessage", (message) => throwAgain(message, message));
  Hooks.on("updateChatMessage", throwAgain);
}
