/** Tells this tab from any other of the same user. */
export const TAB_ID = foundry.utils.randomID();
